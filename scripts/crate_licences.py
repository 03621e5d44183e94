#!/usr/bin/env python3
"""Prints the licences of the crates built into the programs for one target.

    crate_licences.py x86_64-unknown-linux-gnu

It fails if a crate can only be had under a licence that is not listed as permissive here.
"""

import json
import re
import subprocess
import sys
from pathlib import Path

PERMISSIVE = {
    "0BSD",
    "Apache-2.0",
    "BSD-2-Clause",
    "BSD-3-Clause",
    "BSL-1.0",
    "CC0-1.0",
    "ISC",
    "MIT",
    "Unicode-3.0",
    "Unlicense",
    "Zlib",
}
LICENCE_FILE = re.compile(r"licen[cs]e|copying|copyright|notice", re.IGNORECASE)


def cargo(*arguments: str) -> str:
    root = Path(__file__).resolve().parent.parent
    return subprocess.check_output(["cargo", *arguments, "--locked"], cwd=root, encoding="utf-8")


def is_permissive(expression: str) -> bool:
    """Evaluates an SPDX expression, innermost brackets first."""
    while bracket := re.search(r"\(([^()]*)\)", expression):
        verdict = "MIT" if is_permissive(bracket[1]) else "refused"
        expression = expression.replace(bracket[0], verdict)
    return any(
        all(term.split(" WITH ")[0].strip() in PERMISSIVE for term in choice.split(" AND "))
        for choice in re.split(" OR |/", expression)
    )


def licence_texts(folder: Path) -> list[str]:
    files = [file for file in sorted(folder.iterdir()) if LICENCE_FILE.match(file.name)]
    # Where a crate offers a choice, we do not take the GPL.
    chosen = [file for file in files if file.is_file() and "GPL" not in file.name]
    return [file.read_text(encoding="utf-8", errors="replace").strip() for file in chosen]


def main(target: str) -> None:
    tree = cargo("tree", "--target", target, "--edges", "normal", "--prefix", "none")
    used = {tuple(line.split()[:2]) for line in tree.splitlines()[1:]}
    packages = json.loads(cargo("metadata", "--format-version", "1"))["packages"]

    lines = ["Gridsmith is built with Rust's standard library (MIT OR Apache-2.0) and:", ""]
    users: dict[str, list[str]] = {}
    for package in packages:
        name, licence = f"{package['name']} {package['version']}", package["license"] or "none"
        if (package["name"], f"v{package['version']}") not in used:
            continue
        if not is_permissive(licence):
            sys.exit(f"{name} is under {licence}, which is not known to be permissive")
        origin = ", ".join(filter(None, [*package["authors"], package["repository"]]))
        lines.append(f"{name}: {licence} ({origin})")
        for text in licence_texts(Path(package["manifest_path"]).parent):
            users.setdefault(text, []).append(name)
    for text, names in users.items():
        lines += ["", "=" * 80, f"From {', '.join(names)}:", "", text]
    sys.stdout.buffer.write("\n".join([*lines, ""]).encode())


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    main(sys.argv[1])
