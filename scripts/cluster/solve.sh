#!/usr/bin/env bash
# Solves a file of one-line puzzles as a Slurm job array.
#
#   sbatch --array=1-8 solve.sh puzzles.txt 8      in 8 parts; further options go to `solve`
#   cat solutions-{1..8}.txt
#SBATCH --job-name=solve
#SBATCH --requeue
set -euo pipefail

puzzles=$1 parts=$2 part=$SLURM_ARRAY_TASK_ID
solutions=solutions-$part.txt

messages=$(mktemp)
trap 'cat "$messages" >&2; rm -f "$messages"' EXIT

split --number="l/$part/$parts" "$puzzles" | {
    status=0
    gridsmith-cli solve - "${@:3}" --format line \
        --threads "${SLURM_CPUS_PER_TASK:-1}" -o "$solutions" 2>"$messages" || status=$?
    # Exit code 1 says that some puzzle has no solution, but the task is done.
    ((status <= 1)) && exit

    # A piece may be empty, or hold only titles. That is a fault only if the whole file is so.
    grep --quiet --extended-regexp 'it is empty|it holds no puzzle' "$messages" || exit "$status"
    first=$(gridsmith-cli solve "$puzzles" --first --threads 1 2>"$messages" | head -n 1) || true
    [[ -n $first ]] || exit "$status"
    echo "piece $part holds no puzzle" >"$messages"
    : >"$solutions"
}
