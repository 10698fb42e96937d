package Param;

use v5.36;
use Exporter 'import';

our @EXPORT_OK = qw(param);

# The value that `arena tune` gives to this parameter, or else the default.
sub param ($name, $default) { return 0 + ($ENV{"ARENA_PARAM_$name"} // $default) }

1;
