#!/bin/sh
# Cuts the embedded fonts from Debian's fonts-inter, fonts-jetbrains-mono and
# fonts-noto-cjk, with python3-fonttools. Run it in this folder.
# Kerning is dropped: Go's opentype package does not scale it to the text size.
set -eu
fonts=/usr/share/fonts
latin=20-7E,A0-17F,370-3FF,400-45F,2010-2027,2190-2193,2212,2248,2260,2264,2265,25A1
cut() { /usr/bin/python3 -m fontTools.subset "$@" --layout-features= --no-hinting --notdef-outline; }
gb2312=$(/usr/bin/python3 -c '
codes = (bytes([a, b]).decode("gb2312", "ignore") for a in range(0xA1, 0xF8) for b in range(0xA1, 0xFF))
print(",".join("%X" % ord(c) for c in codes if c))')

cut $fonts/opentype/inter/Inter-Regular.otf --unicodes=$latin --output-file=sans.otf
cut $fonts/opentype/inter/Inter-SemiBold.otf --unicodes=$latin --output-file=sans-bold.otf
cut $fonts/truetype/jetbrains-mono/JetBrainsMono-Regular.ttf --unicodes=$latin --output-file=mono.ttf
cut $fonts/opentype/noto/NotoSansCJK-Regular.ttc --font-number=2 --unicodes="$gb2312" --output-file=cjk.otf
cut $fonts/opentype/noto/NotoSansCJK-Bold.ttc --font-number=2 --unicodes="$gb2312" --output-file=cjk-bold.otf
