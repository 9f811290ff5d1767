#!/usr/bin/env python3
"""Writes NOTICES.txt: the notices of the fonts, and of every crate in any platform's program.

With --check it writes nothing, and fails if the file is out of date.
"""

import argparse
import json
import re
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

sys.dont_write_bytecode = True

from licences import paragraphs, standard_texts, take_out  # noqa: E402

ROOT = Path(__file__).resolve().parents[2]
TARGETS = [
    "x86_64-unknown-linux-gnu",
    "aarch64-unknown-linux-gnu",
    "x86_64-pc-windows-msvc",
    "x86_64-apple-darwin",
    "aarch64-apple-darwin",
    "wasm32-unknown-unknown",
]
# Where a crate offers a choice, the first of these. Any other licence needs a person's decision.
ACCEPTED = ["MIT", "Apache-2.0", "BSD-2-Clause", "BSD-3-Clause", "ISC", "Zlib", "BSL-1.0",
            "Unicode-3.0", "MPL-2.0", "IJG"]  # fmt: skip
# The IJG licence asks for these very words.
IJG_CREDIT = "This software is based in part on the work of the Independent JPEG Group."
NOTICE_FILE = re.compile(r"(licen[cs]e|copying|copyright|notice)(?!.*\.rs$)", re.IGNORECASE)
# A word in a file's name, and the licence that the file is then about.
NAMED_FOR = {"mit": "MIT", "apache": "Apache-2.0", "zlib": "Zlib", "bsd": "BSD", "boost": "BSL",
             "gpl": "GPL", "llvm": "LLVM", "unicode": "Unicode-3.0"}  # fmt: skip
NOT_BUILT_IN = {"tests", "assets", "examples", "benches"}
# From this heading on, subsetter's notice is about the fonts of its tests.
TEST_FONTS = "\n# Fonts\n"
# This crate draws the title bar under Wayland, and has a font with no notice but the one inside it.
CANTARELL = (
    "sctk-adwaita",
    "Copyright (c) 2009-2011, Understanding Limited (dave@understandinglimited.com),\n"
    "Copyright (c) 2010-2011, Jakub Steiner (jimmac@gmail.com).",
)
PREFACE = """\
# Mathslate
Copyright (c) 2026 The Mathslate contributors

You may use Mathslate under the MIT licence or the Apache-2.0 licence, as you prefer. Its code \
listings and games are under MIT-0: use them freely, with no conditions.

It contains the works below, each under the licences named beside it. The text of each licence \
stands once, at the end. Not every library is in every platform's program. The libraries are \
unchanged, and the source of each is at https://crates.io/crates/NAME/VERSION."""


@dataclass
class Work:
    name: str
    licences: set[str]
    files: list[str]
    # For a crate whose files name no holder.
    credit: str = ""


def cargo(*arguments: str) -> str:
    command = ["cargo", *arguments, "--locked", "--all-features"]
    return subprocess.check_output(command, cwd=ROOT, encoding="utf-8")


def chosen(name: str, expression: str) -> set[str]:
    """One licence from each group of alternatives in an SPDX expression."""
    licences = set()
    for group in expression.split(" AND "):
        offered = re.split(r" OR |\s*/\s*", group.strip("()"))
        licence = next((it for it in ACCEPTED if it in offered), None)
        if licence is None:
            sys.exit(f"notices: {name} is under '{expression}', which is not an accepted licence")
        licences.add(licence)
    return licences


def notice_files(folder: Path, licences: set[str]) -> list[str]:
    def applies(path: Path) -> bool:
        named = {it for word, it in NAMED_FOR.items() if word in path.name.lower()}
        is_chosen = all(any(it.startswith(name) for it in licences) for name in named)
        return is_chosen and NOT_BUILT_IN.isdisjoint(path.relative_to(folder).parts)

    found = (it for it in folder.rglob("*") if NOTICE_FILE.match(it.name) and it.is_file())
    texts = [it.read_text("utf-8-sig") for it in sorted(found, key=Path.as_posix) if applies(it)]
    return [text.split(TEST_FONTS)[0] for text in texts]


def credit(folder: Path, authors: list[str], repository: str | None) -> str:
    source = folder / "src/lib.rs"
    head = source.read_text("utf-8")[:600] if source.exists() else ""
    lines = re.findall(r"(?m)^[/* ]+(Copyright .*)", head)
    names = ", ".join(re.sub(r"\s*<.*", "", author) for author in authors)
    return "\n".join(lines) or f"By {names or f'the authors of {repository}'}"


def crates() -> list[Work]:
    """Macros and build scripts are left out, as they are not in the program."""
    tree = cargo(
        "tree", "--edges=normal,no-proc-macro", "--prefix=none", *(f"--target={t}" for t in TARGETS)
    )
    used = {tuple(line.split()[:2]) for line in tree.splitlines()}
    platforms = (f"--filter-platform={target}" for target in TARGETS)
    packages = json.loads(cargo("metadata", "--format-version=1", *platforms))["packages"]
    works = []
    for it in sorted(packages, key=lambda it: (it["name"], it["version"])):
        if it["source"] and (it["name"], f"v{it['version']}") in used:
            # Without the v, lintian takes "fdeflate 0.3" for a copy of zlib.
            name, folder = f"{it['name']} v{it['version']}", Path(it["manifest_path"]).parent
            licences = chosen(name, it["license"] or "")
            holder = credit(folder, it["authors"], it["repository"])
            if "The Chromium Authors" in holder:
                licences.add("BSD-3-Clause")
            works.append(Work(name, licences, notice_files(folder, licences), holder))
    return works


def fonts(libraries: list[Work]) -> list[Work]:
    works = [
        Work(path.name.removesuffix("-OFL.txt"), {"OFL-1.1"}, [path.read_text("utf-8")])
        for path in sorted((ROOT / "src/draw/fonts").glob("*-OFL.txt"))
    ]
    if any(it.name.split()[0] == CANTARELL[0] for it in libraries):
        works.append(Work("Cantarell", {"OFL-1.1"}, [CANTARELL[1]]))
    return works


def entries(works: list[Work], standard: dict[str, str], needed: set[str]) -> list[str]:
    """Works with the very same notice share an entry. Adds their licences to `needed`."""
    groups: dict[tuple[str, str], list[str]] = {}
    for work in works:
        licences, lines = set(work.licences), []
        for file in work.files:
            held, rest = take_out(file, standard)
            licences |= held
            lines += paragraphs(rest)
        if not re.search(r"(?i)copyright:? *(\(c\)|©|\d)", " ".join(lines)):
            lines = paragraphs(work.credit) + lines
        if "IJG" in licences:
            lines.insert(0, IJG_CREDIT)
        needed |= licences
        key = (", ".join(sorted(licences)), "\n".join(dict.fromkeys(lines)))
        groups.setdefault(key, []).append(work.name)
    return [f"## {', '.join(names)} ({under})\n{text}" for (under, text), names in groups.items()]


def notices() -> str:
    libraries = crates()
    faces = fonts(libraries)
    own = [(ROOT / name).read_text("utf-8") for name in ("LICENSE-MIT", "LICENSE-APACHE")]
    standard = standard_texts(own + [file for it in faces + libraries for file in it.files])
    rust = Path(__file__).with_name("rust.txt").read_text("utf-8").strip()
    needed = {"MIT", "Apache-2.0", *re.findall(r"\((.*)\)", rust)[0].split(", ")}
    parts = [PREFACE, "# Fonts", *entries(faces, standard, needed), "# Rust", f"## {rust}"]
    parts += ["# Libraries", *entries(libraries, standard, needed), "# Licences"]
    for licence in sorted(needed):
        if licence not in standard:
            sys.exit(f"notices: no crate has the text of {licence}")
        parts.append(f"## {licence}\n" + "\n\n".join(paragraphs(standard[licence])))
    return "\n\n".join(parts) + "\n"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true")
    only_checks = parser.parse_args().check
    path, fresh = ROOT / "NOTICES.txt", notices().encode()
    if not only_checks:
        path.write_bytes(fresh)
    elif not path.exists() or path.read_bytes() != fresh:
        sys.exit("notices: NOTICES.txt is out of date. Run packaging/notices/write.py")


if __name__ == "__main__":
    main()
