#!/usr/bin/env perl
# An 8D bot that waits each turn, with a flag for each way to misbehave. Flags that take TURN act on that request.
#
#   --say LINE            answer this instead of WAIT
#   --save FILE           copy all input there
#   --pid FILE            note its process id there
#   --sleep SECONDS       before every answer
#   --hold TURN           hold that answer back until a file called "release" exists
#   --release TURN        make that file, and wait until the other bot has answered
#   --exit TURN           write "last words" to standard error, and exit with status 3
#   --abort TURN          die of SIGABRT
#   --close TURN          close standard output, and linger
#   --long BYTES          answer with a line of that length
#   --noise BYTES         write that much to standard error before every answer
#   --no-flush            keep the answers in a buffer
#   --stubborn            ignore signals and the end of input
use v5.36;
use autodie;
use Getopt::Long qw(GetOptions);
use IO::Handle;
use Time::HiRes qw(sleep);

my %flag = (say => 'WAIT', sleep => 0, noise => 0, map { $_ => 0 } qw(hold release exit abort close));
GetOptions(\%flag, qw(say=s save=s pid=s sleep=f hold=i release=i exit=i abort=i close=i long=i noise=i no-flush stubborn))
    or die "bad flags\n";

sub append ($path, $text) {
    open my $file, '>>', $path;
    print {$file} $text;
    close $file;
    return;
}

sub misbehave ($turn) {
    sleep 0.005 while $turn == $flag{hold} && !-e 'release';
    if ($turn == $flag{release}) {
        append('release', q{});
        sleep 0.005 while !-e 'released';
    }
    if ($turn == $flag{exit}) {
        print {*STDERR} "last words\n";
        exit 3;
    }
    kill 'ABRT', $$ if $turn == $flag{abort};
    if ($turn == $flag{close}) {
        close STDOUT;
        sleep 60;
    }
    print {*STDERR} 'n' x $flag{noise};
    sleep $flag{sleep};
    return;
}

STDOUT->autoflush(!$flag{'no-flush'});
local @SIG{qw(TERM INT HUP PIPE)} = ($flag{stubborn} ? 'IGNORE' : 'DEFAULT') x 4;
append($flag{pid}, "$$\n") if $flag{pid};
my $turn = 0;
while (my $line = readline STDIN) {
    append($flag{save}, $line) if $flag{save};
    next if $line !~ /^HEALTH=/;
    misbehave(++$turn);
    say $flag{long} ? 'x' x $flag{long} : $flag{say};
    append('released', q{}) if $turn == $flag{hold};
}
sleep 60 if $flag{stubborn};
