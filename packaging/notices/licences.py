"""Recognizes the standard licence texts inside a file, so that each is printed only once."""

import re
from collections import Counter
from collections.abc import Iterable

# The first and last words of each text.
BOUNDS = {
    "MIT": ("Permission is hereby granted, free of charge, to any person obtaining a copy of this",
            "OTHER DEALINGS IN THE SOFTWARE"),
    "Apache-2.0": ("Apache License Version 2.0, January 2004", "END OF TERMS AND CONDITIONS"),
    "BSD-2-Clause": ("Redistribution and use in source", "POSSIBILITY OF SUCH DAMAGE."),
    "BSD-3-Clause": ("Redistribution and use in source", "POSSIBILITY OF SUCH DAMAGE."),
    "BSL-1.0": ("Permission is hereby granted, free of charge, to any person or organization",
                "OTHER DEALINGS IN THE SOFTWARE."),
    "IJG": ("The authors make NO WARRANTY or representation", "assumed by the product vendor."),
    "ISC": ("Permission to use, copy, modify, and/or distribute this software for any purpose "
            "with or without fee is hereby granted, provided", "PERFORMANCE OF THIS SOFTWARE."),
    "LGPL-2.1": ("GNU LESSER GENERAL PUBLIC LICENSE Version 2.1", "all there is to it!"),
    "MPL-2.0": ("Mozilla Public License Version 2.0", "by the Mozilla Public License, v. 2.0."),
    "OFL-1.1": ("PREAMBLE The goals of the Open Font", "OTHER DEALINGS IN THE FONT SOFTWARE."),
    "Unicode-3.0": ("NOTICE TO USER: Carefully read", "authorization of the copyright holder."),
    "Zlib": ("This software is provided 'as-is'", "from any source distribution."),
}  # fmt: skip
# Its copies differ only in slips of typing and in what is filled in after the terms.
ALWAYS_THE_SAME = "Apache-2.0"
APACHE_APPENDIX = ("APPENDIX: How to apply the Apache", "within third-party archives.")
APACHE_HEADER = ("Licensed under the Apache License, Version 2.0 (the", "under the License.")
BLANK_COPYRIGHT = re.compile(r"Copyright [\[{]yyyy[\]}] [\[{]name of copyright owner[\]}]")
TITLE = re.compile(
    r"[#\s]*((the )?(MIT|zlib|ISC|BSD \d-Clause) licen[cs]e( \(MIT\))?:?"
    r"|SIL OPEN FONT LICENSE Version.*|Boost Software License - .*)\s*",
    re.IGNORECASE,
)


def between(bounds: tuple[str, str]) -> re.Pattern[str]:
    first, last = (r"\s+".join(map(re.escape, words.split())) for words in bounds)
    return re.compile(rf"{first}.*?{last}\.?", re.DOTALL)


def wording(text: str) -> str:
    """What stays the same however a text is wrapped, quoted or numbered."""
    return "".join(re.findall("[a-z]+", text.lower()))


def copies(licence: str, text: str) -> list[str]:
    found: list[str] = between(BOUNDS[licence]).findall(text)
    if licence.startswith("BSD"):
        return [it for it in found if ("endorse" in it) == (licence == "BSD-3-Clause")]
    return found


def standard_texts(files: Iterable[str]) -> dict[str, str]:
    """The commonest wording of each licence that is among the files."""
    files = list(files)
    texts = {}
    for licence in BOUNDS:
        found = [copy for file in files for copy in copies(licence, file)]
        counts = Counter(map(wording, found))
        if found:
            texts[licence] = max(found, key=lambda copy: counts[wording(copy)])
    return texts


def take_out(text: str, standard: dict[str, str]) -> tuple[set[str], str]:
    """The standard texts that a file holds, and the rest of it. An altered text stays in."""
    held = set()
    for licence, usual in standard.items():
        for copy in copies(licence, text):
            if licence == ALWAYS_THE_SAME or wording(copy) == wording(usual):
                held.add(licence)
                text = text.replace(copy, "")
    if ALWAYS_THE_SAME in held:
        for pattern in (between(APACHE_APPENDIX), between(APACHE_HEADER), BLANK_COPYRIGHT):
            text = pattern.sub("", text)
    return held, "\n".join(line for line in text.splitlines() if not TITLE.fullmatch(line))


def paragraphs(text: str) -> list[str]:
    """Each on one line, for whatever shows them to wrap. Rules and frames of signs are dropped."""
    text = re.sub(r"(?m)^\*(.*)\*$", r"\1", text)
    text = re.sub(r"(?m)^[\W_]*$|^#+ ", "", text)
    starts = r"\n\s*\n|\n(?=\s*(?:Copyright (?:\(.\)|©|\d)|[-*] ))"
    return [" ".join(part.split()) for part in re.split(starts, text) if part.strip()]
