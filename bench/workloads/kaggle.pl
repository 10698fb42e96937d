#!/usr/bin/env perl
# Kaggle's simulations: matches for each second of processor time, against `env.run` with the same agents and seeds.
# Both figures are of whole commands, with the import of the package. It needs a python3 that has kaggle_environments.
use v5.36;
use autodie;
use Bench qw(arena scratch compare figure target);

if (system('python3 -c "import kaggle_environments" >/dev/null 2>&1') != 0) {
    say 'Skipped: python3 cannot import kaggle_environments.';
    exit;
}

my $official = <<~'PYTHON';
    import random, sys, kaggle_environments
    name, games, *agents = sys.argv[1:]
    for game in range(int(games)):
        random.seed(game // 2)
        env = kaggle_environments.make(name, {"seed": game // 2} if name == "orbit_wars" else {})
        env.run(agents)
        assert all(state.status == "DONE" for state in env.state)
    PYTHON

for ([connectx => 1000], [orbit_wars => 40]) {
    my ($name, $games) = @$_;

    # A file, so that each side loads it as it would a submission.
    my @agents = map { scratch("$name-$_.py") } qw(a b);
    for my $path (@agents) {
        open my $file, '>', $path;
        say {$file} "from kaggle_environments.envs.$name.$name import random_agent as agent";
        close $file;
    }
    my ($ours, $theirs) = compare(
        arena('batch', "kaggle:$name", @agents, '--seeds', '0-' . ($games / 2 - 1), qw(-j 1 --json --max-fault-rate 0)),
        ['python3', '-c', $official, $name, $games, @agents]);
    figure("$name, $games matches", '%.2f a processor second; env.run %.2f; %.2f times as many',
        (map { $games / $_->{cpu_seconds} } $ours, $theirs), $theirs->{cpu_seconds} / $ours->{cpu_seconds});
    target("$name, in times as many", $theirs->{cpu_seconds} / $ours->{cpu_seconds}, '>=', 2);
}
