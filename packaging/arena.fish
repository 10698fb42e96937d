# Completion of arena for fish. The program says what may come next.

function __arena_complete
    set -l arena (string replace -r '^~/' $HOME/ -- (commandline -opc)[1])
    set -l rows ($arena --complete (commandline -cp | string collect) 2>/dev/null)
    string join \n -- $rows[2..]
    if test "$rows[1]" = files
        # For a command that it does not know, fish offers files.
        complete -C"__arena_files "(commandline -ct)
    end
end

complete -c arena -f -a '(__arena_complete)'
