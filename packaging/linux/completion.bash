# Completion for batchdesk-cli. Commands and options come from its help, and jobs from the workspace.

# Offers those lines of its input that start with the word being typed. They are never expanded, as a job's name is
# anybody's text.
_batchdesk_offer() {
    local word
    while IFS= read -r word; do
        [[ $word != "$cur"* ]] || COMPREPLY+=("$(printf %q "$word")")
    done
}

_batchdesk_cli() {
    # shellcheck disable=SC2034 # _init_completion sets them all.
    local cur prev words cword split
    _init_completion -s || return

    local commands command='' workspace=. index
    commands=$("$1" --help | sed -n '/^Commands:/,/^$/s/^  \([a-z-]*\) .*/\1/p')
    for ((index = 1; index < cword; ++index)); do
        case ${words[index]} in
        --workspace=*) workspace=${words[index]#*=} ;;
        --workspace) workspace=${words[++index]} ;;
        *) [[ $command || $'\n'$commands$'\n' != *$'\n'"${words[index]}"$'\n'* ]] || command=${words[index]} ;;
        esac
    done
    workspace=${workspace//[\"\'\\]/}

    case $prev in
    --job) _batchdesk_offer < <(find "${workspace/#\~/$HOME}/jobs" -maxdepth 1 -name '[!.]*.toml' -printf '%f\n' 2>/dev/null | sed 's/\.toml$//') ;;
    --date | --from | --to) _batchdesk_offer <<<$'today\nyesterday' ;;
    --unknown) _batchdesk_offer <<<$'sent\nresend' ;;
    --workspace | init) _filedir -d ;;
    --out | --file) _filedir ;;
    *)
        if [[ $cur == -* ]]; then
            _batchdesk_offer < <("$1" "${command:-run}" --help | sed -n 's/^  \(-h,\)\{0,1\}\(--[a-z-]*\).*/\2/p')
        elif [[ ! $command && $split != true ]]; then
            _batchdesk_offer <<<"$commands"
        fi
        ;;
    esac
} && complete -F _batchdesk_cli batchdesk-cli
