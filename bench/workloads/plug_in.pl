#!/usr/bin/env perl
# The processor time of a plug-in in a match of one turn, with the class data archive and with only Java's own.
# PLUG_IN names a jar. The default is bench/plug_in, which is Java that calls the Scala library.
# OTHER_ARENA names another build of the arena to compare with.
use v5.36;
use Bench qw(arena scratch measure result figure target);

my $jar = $ENV{PLUG_IN} // scratch('Bench.jar');
if (!$ENV{PLUG_IN}) {
    measure([qw(javac -XDstringConcat=inline -d), scratch('classes'), 'bench/plug_in/ControlFunction.java']);
    measure([qw(jar cf), $jar, '-C', scratch('classes'), '.']);
}
my ($home) = measure(['sh', '-c', 'java -XshowSettings:properties -version 2>&1'])->{output} =~ /java\.home = (.*)/;

my $play     = arena(qw(play botwar --json --seed 1 --turns 1 --timeout 0), $jar);
my @commands = ($play, ['env', "_JAVA_OPTIONS=-XX:SharedArchiveFile=$home/lib/server/classes.jsa", @$play]);
push @commands, [$ENV{OTHER_ARENA}, @$play[1 .. $#$play]] if $ENV{OTHER_ARENA};
my $rounds = $ENV{ROUNDS} // 5;
my @times;
for (1 .. $rounds) {
    push $times[$_]->@*, result(measure($commands[$_]))->{players}[0]{cpu_ms} for keys @commands;
}
my ($with, $without, $other) = map { (sort { $a <=> $b } @$_)[$rounds / 2] } @times;
figure('starting a plug-in', '%d ms; without the archive %d ms; ratio %.2f', $with, $without, $with / $without);
figure('the other arena', '%d ms; ratio %.2f', $other, $with / $other) if $other;
target('Starting a plug-in, in times that without the archive', $with / $without, '<=', 0.33);
