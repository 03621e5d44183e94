#!/usr/bin/env bash
# Run cargo for another platform from Debian, with wine or qemu to run the result.
#
#   cross.sh --install
#   cross.sh windows|aarch64 build|run|test [CARGO ARGS...]
#
# It uses rustup's standard library for the target if that is installed. Otherwise it compiles
# one from source, with a toolchain that --install takes from conda-forge through micromamba.
set -euo pipefail
toolchain=${CROSS_TOOLCHAIN:-$HOME/.cache/cross-rust}

if [[ ${1-} == --install ]]; then
    export DEBIAN_FRONTEND=noninteractive
    apt-get -o DPkg::Lock::Timeout=300 update
    apt-get -o DPkg::Lock::Timeout=300 install -y --no-install-recommends \
        gcc-mingw-w64-x86-64-win32 wine wine64 qemu-user gcc-aarch64-linux-gnu libc6-dev-arm64-cross
    [[ -x $toolchain/bin/cargo ]] ||
        micromamba create -y -p "$toolchain" -c conda-forge rust=1.95.0 rust-src=1.95.0
    # Wine 8 lacks bcryptprimitives.dll, which Rust programs import for random numbers.
    mkdir -p "$toolchain/wine-dlls"
    x86_64-w64-mingw32-gcc -shared -xc - -o "$toolchain/wine-dlls/bcryptprimitives.dll" <<'C'
#include <windows.h>
#include <ntsecapi.h>
__declspec(dllexport) BOOL WINAPI ProcessPrng(PBYTE data, SIZE_T size) { return RtlGenRandom(data, size); }
C
    exit
fi

case ${1-} in
windows)
    target=x86_64-pc-windows-gnu
    export CARGO_TARGET_X86_64_PC_WINDOWS_GNU_RUNNER=wine WINEDEBUG=-all WINEPATH=$toolchain/wine-dlls
    ;;
aarch64)
    target=aarch64-unknown-linux-gnu
    export CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_LINKER=aarch64-linux-gnu-gcc
    export CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_RUNNER="qemu-aarch64 -L /usr/aarch64-linux-gnu"
    ;;
*)
    echo "usage: $0 --install | windows|aarch64 CARGO_COMMAND [ARG...]" >&2
    exit 2
    ;;
esac

# A folder of its own: sharing one makes each toolchain rebuild the other's macros.
export CARGO_TARGET_DIR=${CARGO_TARGET_DIR:-target}/cross
if [[ -d $(rustc --print target-libdir --target "$target") ]]; then
    exec cargo "$2" --target "$target" "${@:3}"
fi
export RUSTC=$toolchain/bin/rustc RUSTDOC=$toolchain/bin/rustdoc RUSTC_BOOTSTRAP=1
exec "$toolchain/bin/cargo" "$2" -Zbuild-std --target "$target" "${@:3}"
