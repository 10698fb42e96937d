#!/usr/bin/env perl
# What a case of a score contest costs, with a solver and a scorer that do nothing. If psytester is on the PATH, it
# plays the same cases. Both keep their results, and use one thread.
use v5.36;
use autodie;
use Bench qw(arena program scratch compare figure target text_of write_file);
use Env   qw(@PATH);

my $cases = 1000;
my $idle  = program('idle_solver');

chdir scratch(q{});
mkdir 'in';
write_file(sprintf('in/%04d.txt', $_), "$_\n" x 200) for 0 .. $cases - 1;
write_file('idle.game.toml', "protocol = 'solver'\ncases = 'in'\nreferee = '''$idle {input} {output}'''\n");
my @commands = (['sh', '-c', 'rm -f r.jsonl; exec "$@" 2>/dev/null', 'sh', arena(qw(batch idle.game.toml -j 1 --json --out r.jsonl), $idle)->@*]);

if (grep { -x "$_/psytester" } @PATH) {
    system('psytester config --load atcoder >/dev/null') == 0 or die "psytester cannot write its settings\n";
    write_file('tester.cfg', text_of('tester.cfg') =~ s/^(cmd_tester = )a\.exe(.*)vis\.exe/$1$idle$2$idle/mr);
    push @commands, ['sh', '-c', 'exec psytester run -m 1 -t 0-' . ($cases - 1) . ' idle 2>/dev/null'];
}
my ($floor, $ours, $theirs) = compare([$idle, 2 * $cases], @commands);
figure('Starting the two programs', '%.2f ms of processor time', 1000 * $floor->{cpu_seconds} / $cases);
for (['A case', 'seconds'], ['Its processor time', 'cpu_seconds']) {
    my ($label, $clock) = @$_;
    figure($label, '%.2f ms%s', 1000 * $ours->{$clock} / $cases,
        $theirs ? sprintf('; in psytester %.2f ms; ratio %.2f', 1000 * $theirs->{$clock} / $cases, $ours->{$clock} / $theirs->{$clock}) : q{});
}
target("A case's processor time, in times psytester's", $ours->{cpu_seconds} / $theirs->{cpu_seconds}, '<=', 0.5) if $theirs;
chdir q{/};
