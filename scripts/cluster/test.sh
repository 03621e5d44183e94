#!/usr/bin/env bash
# Runs the job scripts on a private Slurm cluster, and the GNU parallel lines of docs/clusters.md.
#
#   test.sh target/release/gridsmith-cli      as root, after local-slurm.sh --install
set -euo pipefail
here=$(dirname "$(realpath "$0")")

if [[ ${1-} != --inside ]]; then
    PATH=$(dirname "$(realpath "${1:?give the path of gridsmith-cli}")"):$PATH
    exec "$here/local-slurm.sh" "$here/test.sh" --inside
fi

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
trap 'echo "failed at line $LINENO" >&2; tail -n 5 ./*.out >&2' ERR

readonly queens_18=666090624
export N=18 PARTS=2 EACH=500 SEED=7 PUZZLES=$work/puzzles.txt

# The same jobs on one machine. One puzzle has no solution, which must not fail its task.
gridsmith-cli generate $((PARTS * EACH)) --seed $SEED --format line -o "$work/boards.txt" 2>/dev/null
{
    printf '11%079d\n' 0 | tr 0 .
    gridsmith-cli puzzles 40 --seed 1 --format line 2>/dev/null
} >"$PUZZLES"
gridsmith-cli solve "$PUZZLES" -o "$work/solutions.txt" 2>/dev/null || (($? == 1))

begin() {
    echo "== $1"
    cd "$(mktemp -d -p "$work")"
}

# Waits until the command succeeds, for two minutes at most.
await() {
    for _ in {1..2400}; do
        "$@" && return
        sleep 0.05
    done
    return 1
}

has_progress() { grep -qs 'units_done: [1-9]' checkpoint-2.ron; }
queue_is_empty() { [[ -z $(squeue --noheader) ]]; }
merges() { [[ $(gridsmith-cli merge part-*.ron) == "$queens_18" ]]; }
lacks_part_2() { [[ $(gridsmith-cli merge part-*.ron 2>&1 || true) == *'missing: 2' ]]; }
run_array() { sbatch --quiet --wait "$@"; }
parallel_line() { grep "^parallel --joblog $1.log " "$here/../../docs/clusters.md"; }

begin "Slurm: N = 18 in 8 parts"
run_array --array=1-8 "$here/count.sh" 18 8
merges

# The portable kernel is slow enough to be caught part way, and must agree with the others.
begin "Slurm: a task is killed and run again"
run_array --array=1 "$here/count.sh" 18 2
job=$(GRIDSMITH_SIMD=off sbatch --parsable --array=2 "$here/count.sh" 18 2)
await has_progress
scancel --full --signal=KILL "$job"
await queue_is_empty
lacks_part_2
run_array --array=2 "$here/count.sh" 18 2
grep -h 'resumed at' slurm-*.out
merges

begin "Slurm: generating and solving"
run_array --array=1-2 "$here/generate.sh" $EACH $SEED
run_array --array=1-2 "$here/solve.sh" "$PUZZLES" 2
cat boards-{1,2}.txt | cmp - "$work/boards.txt"
cat solutions-{1,2}.txt | cmp - "$work/solutions.txt"

begin "GNU parallel: a task is killed and run again"
gridsmith-cli queens 18 --part 1/2 --checkpoint checkpoint-1.ron -o part-1.ron 2>first.out
GRIDSMITH_SIMD=off bash -c "exec $(parallel_line count)" >killed.out 2>&1 &
runner=$!
await has_progress
pkill -KILL --parent "$runner"
wait "$runner" || true
lacks_part_2
bash -c "$(parallel_line count)" >again.out 2>&1
grep 'resumed at' again.out
merges

begin "GNU parallel: generating and solving"
bash -c "$(parallel_line generate)" >generate.out 2>&1
ln -s "$here/.." scripts
bash -c "$(parallel_line solve)" >solve.out 2>&1
cat boards-{1,2}.txt | cmp - "$work/boards.txt"
cat solutions-{1,2}.txt | cmp - "$work/solutions.txt"

echo "all cluster tests passed"
