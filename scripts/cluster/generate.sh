#!/usr/bin/env bash
# Generates Sudoku boards as a Slurm job array. No board appears in two slices.
#
#   sbatch --array=1-8 generate.sh 1000000 7      a million boards a task, from seed 7
#   cat boards-{1..8}.txt
#SBATCH --job-name=boards
#SBATCH --requeue
set -euo pipefail

each=$1 seed=$2 part=$SLURM_ARRAY_TASK_ID
exec gridsmith-cli generate "$each" --seed "$seed" --skip $(((part - 1) * each)) --format line \
    --threads "${SLURM_CPUS_PER_TASK:-1}" -o "boards-$part.txt"
