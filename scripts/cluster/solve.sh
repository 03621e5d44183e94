#!/usr/bin/env bash
# Solves a file of one-line puzzles as a Slurm job array.
#
#   sbatch --array=1-8 solve.sh puzzles.txt 8      in 8 parts; further options go to `solve`
#   cat solutions-{1..8}.txt
#SBATCH --job-name=solve
#SBATCH --requeue
set -euo pipefail

puzzles=$1 parts=$2 part=$SLURM_ARRAY_TASK_ID
# Exit code 1 says that some puzzle has no solution, but the task is done.
split --number="l/$part/$parts" "$puzzles" | {
    gridsmith-cli solve - "${@:3}" --format line \
        --threads "${SLURM_CPUS_PER_TASK:-1}" -o "solutions-$part.txt" || (($? == 1))
}
