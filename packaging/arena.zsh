#compdef arena
# Completion of arena for zsh. The program says what may come next.

_arena() {
    local arena=${(Q)words[1]} row word result=1
    local -a rows whole keys
    rows=(${(f)"$(${arena/#\~\//$HOME/} --complete "${words[1,CURRENT-1]} $PREFIX" 2>/dev/null)"})
    for row in ${rows[2,-1]}; do
        word=${${row%%$'\t'*}//:/\\:}
        [[ $row == *$'\t' ]] || word+=:${row#*$'\t'}
        if [[ ${row%%$'\t'*} == *= ]]; then keys+=($word); else whole+=($word); fi
    done
    _describe -t words word whole -Q -- keys -Q -S '' && result=0
    if [[ $rows[1] == files ]]; then
        compset -P '--[a-z-]##='
        _files && result=0
    fi
    return result
}

# This file is either loaded from the fpath, at the first Tab, or read by `source`.
if [[ $funcstack[1] == _arena ]]; then _arena "$@"; else compdef _arena arena; fi
