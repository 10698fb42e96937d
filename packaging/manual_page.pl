#!/usr/bin/env perl
# Fills in the manual page from the program's own help, so that the two cannot differ.
#   manual_page.pl ARENA <arena.1.in
use v5.36;
use autodie;

my $arena = shift;

sub output_of (@arguments) {
    open my $pipe, '-|', $arena, @arguments;
    my $text = join q{}, readline $pipe;
    close $pipe;
    return $text;
}

sub roff ($text) { return $text =~ s/\\/\\e/gr =~ s/-/\\-/gr =~ s/'/\\(aq/gr =~ s/`/\\(ga/gr =~ s/^/\\&/gmr }

sub paragraph ($text) {
    return ".PP\n.EX\n" . roff($text) . "\n.EE\n" if $text !~ /\A(?:Positionals|Options):/;
    $text =~ s/\n {4,}/  /g;    # A long flag has its meaning on the next line.
    my @rows = grep { !/--help/ } $text =~ /^  (.*)$/gm;
    return join q{}, map { sprintf ".TP\n\\fB%s\\fR\n%s\n", map { roff($_) } split / {2,}/, $_, 2 } @rows;
}

sub commands_in ($help) { return ($help =~ /^Commands:\n(.*?)\n\n/ms ? $1 : q{}) =~ /^  (\w+)/gm }

sub section (@command) {
    my $help = output_of(@command, '--help');
    my @below = commands_in($help);
    return map { section(@command, $_) } @below if @below;
    my ($head, @paragraphs) = split /\n{2,}/, $help =~ s/\n+\z//r;
    my ($summary, $usage) = $head =~ /\A(.*)\nUsage: (.*)/ or die "the help of @command has no usage line\n";
    return join q{}, ".SS $usage\n", roff("$summary.\n"), map { paragraph($_) } @paragraphs;
}

my %filling = (VERSION => output_of('--version') =~ s/\n//r, COMMANDS => join q{}, section());
print s/@(\w+)@/$filling{$1} =~ s{\n\z}{}r/er while <>;
