# shellcheck shell=bash
# Completion of arena for bash. The program says what may come next.

_arena() {
    local arena=$1 mode word
    COMPREPLY=()
    [[ $arena != \~/* ]] || arena=$HOME/${arena#\~/}
    {
        read -r mode
        while IFS=$'\t' read -r word _; do COMPREPLY+=("$word"); done
    } < <("$arena" --complete "${COMP_LINE:0:COMP_POINT}" "$2" 2>/dev/null)

    if [[ $mode != files ]]; then
        compopt +o default 2>/dev/null
    elif ((${#COMPREPLY[@]} > 0)); then # Bash adds files by itself only to an empty list.
        while IFS= read -r word; do
            printf -v word %q "$word"
            COMPREPLY+=("$word")
        done < <(compgen -f -X '.*' -- "$2")
    fi
    [[ ${COMPREPLY[0]-} != *= ]] || compopt -o nospace 2>/dev/null
    return 0
}

complete -o default -F _arena arena
