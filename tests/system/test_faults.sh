#!/usr/bin/env bash
# The tool on a machine that lets it down: a full disk, a closed pipe, little memory, endless input.
# shellcheck source=tests/system/common.sh
source "$(dirname "$0")/common.sh"

# Runs a shell line in 64 MB and 20 seconds of processor time.
capped() { bash -c "ulimit -v 65536 -t 20; $1"; }

streams=('magic duel -' 'pokemon duel -' 'briscola score -' batch)
questions=('[[2,2],[1,1,"DF"]]' '3 6' 'Ah 3h / Kd' 'pokemon duel 3 6')
for i in "${!streams[@]}"; do
    feed="yes '${questions[i]}' 2>/dev/null" tool="arbitro ${streams[i]}"
    expect 1 '*No space left on device*' capped "$feed | $tool >/dev/full"
    expect 141 '' capped "$feed | env --default-signal=PIPE $tool | true; exit \${PIPESTATUS[1]}"
    expect 1 '*' capped "$feed | env --ignore-signal=PIPE $tool | true; exit \${PIPESTATUS[1]}"
    expect 0 1000000 capped "$feed | head -n 1000000 | $tool | wc -l"
    expect 1 '*line 1: the line is longer than*' \
        capped "head -c 200000000 /dev/zero | tr '\0' x | $tool"
done

expect 1 '*No space left on device*' capped 'arbitro pokemon rank >/dev/full'
expect 1 '*' capped 'arbitro pokemon rank >&-'
expect 1 '*cannot read examples: Is a directory*' arbitro pokemon team examples

# A line with too many gaps is refused before any is tried.
printf '1/1 %s 2/2\n' "$(printf 'flying, %.0s' {1..120000})" >wordy
expect 1 '*too many words*' bash -c 'ulimit -t 2; arbitro magic duel - <wordy'

# The longest battle of many hits stays within the stack that the library asks for.
printf 'Shuckle @ Leftovers\nAbility: Skill Link\nIVs: 0 Atk\n- Bullet Seed\n- Fury Attack\n- Arm Thrust\n' >shuckle.txt
moves="$(printf 'Bullet Seed,%.0s' {1..48})$(printf 'Fury Attack,%.0s' {1..30})Arm Thrust"
expect 0 'Not settled*' bash -c "ulimit -s 512
    arbitro pokemon battle shuckle.txt shuckle.txt --plays '$moves' --other-plays '$moves'"

# Endless input is refused, and not read until memory runs out.
for command in 'magic combat' 'pokemon team' 'briscola replay' 'briscola review'; do
    expect 1 '*than*' bash -c "ulimit -v 400000 -t 20; yes '' 2>/dev/null | arbitro $command -"
done

# A program that holds `batch` open gets each answer before it asks again.
coproc engine { arbitro batch; }
for _ in 1 2; do
    echo '["pokemon","duel","3","6"]' >&"${engine[1]}"
    read -r -t 20 answer <&"${engine[0]}"
    expect 0 6 jq .winner <<<"$answer"
done
