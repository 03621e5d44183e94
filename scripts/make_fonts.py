#!/usr/bin/env python3
"""Cuts the bundled fonts from Inter and Noto Sans CJK.

Run it when a message needs a character that they lack. It needs Debian's fonts-inter
and fonts-noto-cjk, and `pip install fonttools`.
"""

from pathlib import Path

from fontTools import subset  # type: ignore[import-untyped]
from fontTools.ttLib import TTFont  # type: ignore[import-untyped]

ROOT = Path(__file__).resolve().parent.parent
SYSTEM_FONTS = Path("/usr/share/fonts/opentype")
SIMPLIFIED_CHINESE = 2  # The face's place in a Noto CJK collection.

# Latin, Greek, Cyrillic and Vietnamese for file names and titles, then punctuation and signs.
LATIN = [
    *range(0x20, 0x250),
    *range(0x370, 0x460),
    *range(0x1EA0, 0x1EFA),
    *range(0x2000, 0x2060),
    *range(0x2070, 0x207A),
    0x20AC,
    0x2116,
    0x2212,
    0x2264,
    0x25A1,
    0x25C6,
    0x25CF,
    0xFFFD,
]


def common_chinese() -> str:
    """The punctuation, full-width forms and 3,755 common characters of GB 2312, for titles."""
    rows = [1, 3, *range(16, 56)]
    codes = (bytes([0xA0 + row, 0xA0 + cell]) for row in rows for cell in range(1, 95))
    return "".join(code.decode("gb2312", errors="ignore") for code in codes)


def chinese_characters() -> list[int]:
    sources = (ROOT / "assets/locales").glob("*.ftl")
    text = common_chinese() + "".join(source.read_text(encoding="utf-8") for source in sources)
    return sorted({ord(character) for character in text if ord(character) >= 0x3000})


def use_tabular_digits(font: TTFont) -> None:
    """Gives every digit one width, so that a changing number does not jump."""
    features = font["GSUB"].table
    tabular: dict[str, str] = {}
    for record in features.FeatureList.FeatureRecord:
        if record.FeatureTag == "tnum":
            for index in record.Feature.LookupListIndex:
                for table in features.LookupList.Lookup[index].SubTable:
                    tabular |= getattr(table, "ExtSubTable", table).mapping
    for table in font["cmap"].tables:
        for digit in map(ord, "0123456789"):
            if digit in table.cmap:
                table.cmap[digit] = tabular.get(table.cmap[digit], table.cmap[digit])


def add_replacement_character(font: TTFont) -> None:
    """Inter has no sign for bytes that could not be decoded, so its empty square stands in."""
    for table in font["cmap"].tables:
        if table.isUnicode():
            table.cmap[0xFFFD] = table.cmap[0x25A1]


def cut(font: TTFont, characters: list[int], name: str) -> None:
    options = subset.Options(layout_features=["kern"], hinting=False, notdef_outline=True)
    options.name_IDs = ["*"]  # They hold the copyright and the licence.
    cutter = subset.Subsetter(options)
    cutter.populate(unicodes=characters)
    cutter.subset(font)
    font.recalcTimestamp = False
    font.save(ROOT / "assets/fonts" / name)


def main() -> None:
    for weight in ["Regular", "SemiBold"]:
        font = TTFont(SYSTEM_FONTS / f"inter/Inter-{weight}.otf")
        use_tabular_digits(font)
        add_replacement_character(font)
        cut(font, LATIN, f"latin-{weight.lower()}.otf")
    for weight in ["Regular", "Bold"]:
        collection = SYSTEM_FONTS / f"noto/NotoSansCJK-{weight}.ttc"
        font = TTFont(collection, fontNumber=SIMPLIFIED_CHINESE)
        cut(font, chinese_characters(), f"chinese-{weight.lower()}.otf")


if __name__ == "__main__":
    main()
