#!/usr/bin/env bash
# Build the packages into dist/.
#
#   package.sh [linux] [windows] [macos]
#
# With no argument it builds every package that this system can: on Linux, the .deb, the tarball
# and (after `cross.sh --install`) the Windows zip; on macOS, the app bundle.
set -euo pipefail
cd "$(dirname "$0")/.."
umask 022
version=$(sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml | head -n 1)
host=$(rustc -vV | sed -n 's/^host: //p')
built=${CARGO_TARGET_DIR:-target}
mkdir -p dist
dist=$PWD/dist
stage=$(mktemp -d)
trap 'rm -rf "$stage"' EXIT

# papers FOLDER TARGET: the manual, the samples and every licence.
papers() {
    mkdir -p "$1/assets"
    cp -R README.md README.zh-CN.md CHANGELOG.md LICENSE docs "$1"
    cp -R assets/samples "$1/assets"
    cp assets/fonts/LICENSE.txt "$1/LICENSE-FONTS.txt"
    python3 scripts/crate_licences.py "$2" >"$1/LICENSE-CRATES.txt"
}

linux() {
    cargo build --release --locked
    local name=gridsmith-$version-linux-${host%%-*}
    local prefix=$stage/$name share=$stage/$name/share
    local cli=$prefix/bin/gridsmith-cli
    install -D -t "$prefix/bin" "$built"/release/gridsmith{,-cli}
    install -Dm644 -t "$share/applications" packaging/gridsmith.desktop
    install -Dm644 -t "$share/icons/hicolor/256x256/apps" assets/icon/gridsmith.png
    install -Dm644 packaging/mime-types.xml "$share/mime/packages/gridsmith.xml"
    mkdir -p "$share"/{man/man1,bash-completion/completions,zsh/vendor-completions,fish/vendor_completions.d}
    gzip -9n <packaging/gridsmith.1 >"$share/man/man1/gridsmith.1.gz"
    "$cli" manual | gzip -9n >"$share/man/man1/gridsmith-cli.1.gz"
    "$cli" completions bash >"$share/bash-completion/completions/gridsmith-cli"
    "$cli" completions zsh >"$share/zsh/vendor-completions/_gridsmith-cli"
    "$cli" completions fish >"$share/fish/vendor_completions.d/gridsmith-cli.fish"
    papers "$share/doc/gridsmith" "$host"
    tar -C "$stage" --owner=0 --group=0 -czf "$dist/$name.tar.gz" "$name"

    local deb=$stage/deb architecture glibc
    architecture=$(dpkg --print-architecture)
    glibc=$(objdump -T "$prefix"/bin/* | grep -o 'GLIBC_[0-9.]*' | sort -V | tail -n 1)
    mkdir -p "$deb/DEBIAN"
    mv "$prefix" "$deb/usr"
    cat LICENSE assets/fonts/LICENSE.txt >"$deb/usr/share/doc/gridsmith/copyright"
    sed "s/@VERSION@/$version/; s/@ARCHITECTURE@/$architecture/; s/@GLIBC@/${glibc#GLIBC_}/
         s/@KILOBYTES@/$(du -sk "$deb/usr" | cut -f1)/" packaging/control >"$deb/DEBIAN/control"
    dpkg-deb --root-owner-group --build "$deb" "$dist/gridsmith_${version}_$architecture.deb"
}

windows() {
    local target=x86_64-pc-windows-gnu name=gridsmith-$version-windows-x86_64
    scripts/cross.sh windows build --release --locked
    papers "$stage/$name" "$target"
    cp "$built/cross/$target"/release/gridsmith{,-cli}.exe "$stage/$name"
    python3 -m zipfile -c "$dist/$name.zip" "$stage/$name"
}

macos() {
    cargo build --release --locked
    local app=$stage/Gridsmith.app
    mkdir -p "$app/Contents/MacOS"
    cp "$built"/release/gridsmith{,-cli} "$app/Contents/MacOS"
    papers "$app/Contents/Resources" "$host"
    cp assets/icon/gridsmith.icns "$app/Contents/Resources"
    sed "s/@VERSION@/$version/" packaging/Info.plist >"$app/Contents/Info.plist"
    codesign --force --deep --sign - "$app"
    ditto -c -k --keepParent "$app" "$dist/gridsmith-$version-macos-${host%%-*}.zip"
}

if [[ $# == 0 ]]; then
    if [[ $host == *darwin ]]; then set -- macos; else set -- linux windows; fi
fi
for platform; do
    case $platform in
    linux) linux ;;
    windows) windows ;;
    macos) macos ;;
    *) echo "usage: $0 [linux] [windows] [macos]" >&2; exit 2 ;;
    esac
done
ls -l "$dist"
