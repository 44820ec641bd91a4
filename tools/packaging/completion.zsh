#compdef backtab
# Commands and options come from backtab's own help; all else completes as a file.
local -a names
local program=${~words[1]} command=$words[2]
if compset -P '--timing=' || [[ $words[CURRENT-1] == --timing ]]; then
    compadd console jzintv
elif compset -P '--*='; then
    _files
elif [[ $PREFIX == -* ]]; then
    [[ $command == -* ]] && command=play names=(--version)
    names+=(${(f)"$($program $command --help 2>/dev/null | grep -oE '^  -[^ ]+' | grep -oE -- '--[a-z0-9-]+')"})
    compadd -a names
else
    ((CURRENT == 2)) && names=(${(f)"$($program --help 2>/dev/null | sed -nE 's/^  ([a-z]+) +/\1:/p')"})
    _describe command names
    _files
fi
