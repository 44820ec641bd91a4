# Bash completion for backtab. Commands and options come from its own help; all else completes as a file.
_backtab() {
    local program=${1/#\~\//$HOME/} current=${COMP_WORDS[COMP_CWORD]} words=
    if [[ ${COMP_WORDS[COMP_CWORD - 1]} == --timing ]]; then
        words="console jzintv"
    elif [[ $current == -* ]]; then
        local command=${COMP_WORDS[1]}
        [[ $command == -* ]] && command=play words=--version
        words+=" $("$program" "$command" --help 2>/dev/null | grep -oE '^  -[^ ]+' | grep -oE -- '--[a-z0-9-]+')"
    elif ((COMP_CWORD == 1)); then
        words=$("$program" --help 2>/dev/null | sed -nE 's/^  ([a-z]+) .*/\1/p')
    fi
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current")
}
complete -o default -F _backtab backtab
