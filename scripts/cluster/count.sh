#!/usr/bin/env bash
# Counts queens as a Slurm job array, one part a task.
#
#   sbatch --array=1-8 count.sh 22 8      N = 22 in 8 parts; further options go to `queens`
#   gridsmith-cli merge part-*.ron
#
# A task that is run again goes on from its checkpoint.
#SBATCH --job-name=queens
#SBATCH --requeue
set -euo pipefail

size=$1 parts=$2 part=$SLURM_ARRAY_TASK_ID
exec gridsmith-cli queens "$size" "${@:3}" --part "$part/$parts" \
    --threads "${SLURM_CPUS_PER_TASK:-1}" --checkpoint "checkpoint-$part.ron" -o "part-$part.ron"
