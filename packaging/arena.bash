# shellcheck shell=bash
# Bash completion for arena. It asks the program for its commands, flags, games, settings and bots.

_arena_offer() {
    local word
    while read -r word; do [[ -z $word || $word != "$current"* ]] || COMPREPLY+=("$word"); done
}

_arena() {
    local arena=$1 current=${COMP_WORDS[COMP_CWORD]} command=${COMP_WORDS[1]} help index plain=()
    COMPREPLY=()
    # Bash splits words at @ and =. The @ stays in the text that a completion replaces.
    [[ ${COMP_WORDS[COMP_CWORD - 1]} != @ ]] || current=@$current
    [[ $arena != \~/* ]] || arena=$HOME/${arena#\~/}

    local words=1 # That name the command.
    [[ $command != league ]] || ((COMP_CWORD == 1)) || words=2
    if ((COMP_CWORD == words)); then
        _arena_offer < <("$arena" "${COMP_WORDS[@]:1:words-1}" --help | sed -nE '/^Examples/q; s/^  (-h,)?((--)?[a-z]+)  .*/\2/p')
        return
    fi
    help=$("$arena" "${COMP_WORDS[@]:1:words}" --help 2>/dev/null) || return
    for ((index = words + 1; index < COMP_CWORD; ++index)); do
        case ${COMP_WORDS[index]} in
        =) ((++index)) ;;
        -*) if [[ $help == *[\ ,]"${COMP_WORDS[index]}"\ [A-Z]* ]]; then ((++index)); fi ;;
        *) plain+=("${COMP_WORDS[index]}") ;;
        esac
    done

    if [[ $command == league && ${#plain[@]} -gt 0 ]]; then # The game takes the place of the folder.
        case ${COMP_WORDS[2]} in
        new) command=play plain=("${plain[@]:1}") ;;
        add) command=play plain=("$(sed -nE 's/^game = "(.*)"/\1/p' "${plain[0]}/league.toml" 2>/dev/null)") ;;
        esac
    fi

    if ((index > COMP_CWORD)); then # The value of a flag. Where nothing is offered, bash offers files.
        case ${COMP_WORDS[COMP_CWORD - 1]} in
        --set)
            _arena_offer < <("$arena" games "${plain[0]}" 2>/dev/null | sed -nE '/^Settings/,/^$/s/^  ([A-Za-z0-9_-]+) .*/\1=/p')
            compopt -o nospace 2>/dev/null
            ;;
        --clock) _arena_offer < <(printf '%s\n' wall cpu) ;;
        --objective) _arena_offer < <(printf '%s\n' rank score) ;;
        --keep) _arena_offer < <(printf '%s\n' all faults losses) ;;
        esac
    elif [[ $current == -* ]]; then
        _arena_offer < <(sed -nE 's/^  (-.,)?(--[a-z-]+).*/\2/p' <<<"$help")
    elif [[ $command == report || $command == replay || $command == league ]]; then
        return
    elif ((${#plain[@]} == 0)); then
        _arena_offer < <("$arena" games | sed -nE 's/^([a-z0-9_-]+) .*/\1/p')
        if [[ $command == new ]]; then
            _arena_offer <<<game
        elif [[ $command != bot ]]; then
            _arena_offer < <(compgen -f -X '!*.game.toml' -- "$current")
        fi
    elif [[ $command == new && ${plain[0]} == game ]]; then
        ((${#plain[@]} > 1)) || _arena_offer < <(printf '%s\n' perl python)
    elif [[ $command == new ]]; then
        ((${#plain[@]} > 1)) || _arena_offer < <(printf '%s\n' perl python cpp js)
    elif [[ $current == @* ]]; then
        _arena_offer < <("$arena" games "${plain[0]}" 2>/dev/null | sed -nE 's/^  (@[a-z0-9_-]+).*/\1/p')
    fi
    return 0
}

complete -o default -F _arena arena
