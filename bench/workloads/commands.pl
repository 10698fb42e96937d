#!/usr/bin/env perl
# The processor time of each command, on an input of the usual size and on ten times that. One run of each.
use v5.36;
use autodie;
use Bench      qw(arena program scratch measure figure target write_file);
use File::Path qw(make_path);

my ($idle, $solver) = map { program($_) } qw(idle_8d idle_solver);
my @duel = (qw(8d --seed 1 --timeout 0 --turns 5 --set team_size=1));

sub copies ($count) {
    return map { ("$idle $_", '--name', "bot$_") } 1 .. $count;
}

# In an order in which each finds the files that it needs. The size is 1 or 10.
sub commands ($size) {
    my $play = sub ($game, $turns, @bots) {
        return [qw(play --json --seed 1 --timeout 0), $game, '--turns', $turns * $size, '--record', "$game.replay", @bots];
    };
    return (
        (map { [$_ => [split]] } '--help', 'games', 'games halite', 'new 8d python kit', 'new game perl own'),
        ['check'        => [qw(check 8d), ($idle) x $size]],
        ['play 8d'      => $play->('8d',     1000, $idle, $idle)],
        ['play botwar'  => $play->('botwar', 500, (program('swarm_botwar') . ' 20') x 2)],
        ['play halite'  => $play->('halite', 50, (program('busy_halite')) x 2)],
        (map { ["replay $_" => [qw(replay botwar.replay), split]] } '--json', '--verify', '--events', '--feed 0', '--log 0', '--html b.html'),
        ['replay --hlt'   => [qw(replay halite.replay --hlt out.hlt)]],
        ['replay --diff'  => [qw(replay 8d.replay --timeout 0 --diff 0), $idle]],
        ['batch'          => ['batch', @duel, qw(--json --out r.jsonl --games), 400 * $size, copies(5 * $size)]],
        ['batch --resume' => ['batch', @duel, qw(--json --out r.jsonl --resume --games), 400 * $size, copies(5 * $size)]],
        (map { ["report $_" => [qw(report r.jsonl), split]] } q{}, '--json', '--csv', '--by seat', '--worst bot1', '--html r.html'),
        ['tune'           => ['tune', @duel, qw(--json --param x=5:0:10 --games), 200 * $size, $idle]],
        ['league new'     => [qw(league new league), @duel]],
        ['league add'     => [qw(league add league), copies(10 * $size)]],
        ['league run'     => [qw(league run league --json --games), 400 * $size]],
        ['league show'    => [qw(league show league)]],
        ['league invite'  => [qw(league invite league), map { "entrant$_" } 1 .. 10 * $size]],
        ['league retire'  => [qw(league retire league bot1)]],
        ['league publish' => [qw(league publish league site)]],
        ['batch of cases' => [qw(batch contest.game.toml --json --out cases.jsonl), $solver, "$solver "]],
        (map { ["report of cases $_" => [qw(report cases.jsonl), split]] } q{}, '--html cases.html'),
    );
}

my (@labels, %seconds);
for my $size (1, 10) {
    make_path(scratch("$size/in"));
    chdir scratch($size);
    write_file("in/$_.txt", "$_\n") for 1 .. 100 * $size;
    write_file('contest.game.toml', "protocol = 'solver'\ncases = 'in'\nreferee = '''$solver {input} {output}'''\n");
    for my $command (commands($size)) {
        my ($label, $words) = @$command;
        push @labels, $label if $size == 1;
        my $quiet = '"$@" >/dev/null 2>errors || { cat errors >&2; exit 1; }';
        push $seconds{$label}->@*, measure(['sh', '-c', $quiet, 'sh', arena(@$words)->@*])->{cpu_seconds};
    }
}
chdir q{/};
figure($_, '%.2f s; ten times the size %.2f s', $seconds{$_}->@*) for @labels;

# Below a tenth of a second, nobody waits and the clock is too coarse.
my %growth = map { $_ => $seconds{$_}[1] / ($seconds{$_}[0] > 0.1 ? $seconds{$_}[0] : 0.1) } @labels;
my ($worst) = sort { $growth{$b} <=> $growth{$a} } @labels;
target("The most growth, in `$worst`", $growth{$worst}, '<=', 15);
