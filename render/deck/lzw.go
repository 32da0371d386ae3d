package deck

const (
	literalBits = 8
	clearCode   = 1 << literalBits
	endCode     = clearCode + 1
	codeBits    = 12
	maxCode     = 1<<codeBits - 1
	noCode      = maxCode // the table is cleared before this one is used
	slotBits    = 14      // four slots a code keep probes short
)

// lzwEncoder is GIF's LZW with one addition. compress/lzw looks up every
// pixel, but nearly all of a frame is transparent, so this one knows the code
// for each length of transparent run and crosses a run a whole code at a time.
type lzwEncoder struct {
	out     []byte
	bits    uint64 // not yet in out
	pending uint   // how many of them
	width   uint   // of a code, in bits

	match uint32 // the code of the pixels that are read but not written
	next  uint32 // the first unused code

	// slots is a hash table of prefix code, pixel and the code for both,
	// packed into 12, 8 and 12 bits. Zero is a free slot.
	slots [1 << slotBits]uint32

	runCodes   []uint32            // runCodes[n-1] stands for n transparent pixels
	runLengths [maxCode + 1]uint16 // the reverse; 0 for any other code
}

// start begins a new image, reusing the memory of the last.
func (e *lzwEncoder) start() {
	e.out, e.bits, e.pending = e.out[:0], 0, 0
	e.width, e.match = literalBits+1, noCode
	e.clearTable()
}

// write adds pixels, one look-up each.
func (e *lzwEncoder) write(pixels ...byte) {
	for _, pixel := range pixels {
		if e.match == noCode {
			e.match = uint32(pixel)
			continue
		}
		key := e.match<<literalBits | uint32(pixel)
		slot := e.find(key)
		if *slot != 0 {
			e.match = *slot & maxCode
			continue
		}
		*slot = key<<codeBits | e.next
		if pixel == transparent && e.runLengths[e.match] > 0 {
			e.addRun(e.next)
		}
		e.emitMatch()
		e.match = uint32(pixel)
	}
}

// skip adds n transparent pixels.
func (e *lzwEncoder) skip(n int) {
	for n > 0 {
		matched := int(e.runLengths[e.match])
		if matched > 0 && matched < len(e.runCodes) {
			jump := min(n, len(e.runCodes)-matched)
			e.match = e.runCodes[matched+jump-1]
			n -= jump
		} else {
			e.write(transparent)
			n--
		}
	}
}

// finish returns the image's data, which is valid until the next start.
func (e *lzwEncoder) finish() []byte {
	e.emitMatch()
	e.emit(endCode)
	if e.pending > 0 {
		e.out = append(e.out, byte(e.bits))
	}
	return e.out
}

// find returns the slot that holds key, or the free one where it belongs.
func (e *lzwEncoder) find(key uint32) *uint32 {
	const goldenRatio = 0x9E3779B1 // spreads neighbouring keys
	for i := key * goldenRatio >> (32 - slotBits); ; i++ {
		if slot := &e.slots[i%(1<<slotBits)]; *slot == 0 || *slot>>codeBits == key {
			return slot
		}
	}
}

// emitMatch writes the match and uses up a code, as the decoder will on reading it.
func (e *lzwEncoder) emitMatch() {
	e.emit(e.match)
	if e.next == 1<<e.width {
		e.width++
	}
	if e.next == maxCode {
		e.clearTable()
	} else {
		e.next++
	}
}

func (e *lzwEncoder) emit(code uint32) {
	e.bits |= uint64(code) << e.pending
	for e.pending += e.width; e.pending >= 8; e.pending -= 8 {
		e.out = append(e.out, byte(e.bits))
		e.bits >>= 8
	}
}

func (e *lzwEncoder) clearTable() {
	e.emit(clearCode)
	e.width, e.next = literalBits+1, endCode+1
	clear(e.slots[:])
	clear(e.runLengths[:])
	e.runCodes = e.runCodes[:0]
	e.addRun(transparent)
}

// addRun records the code of a run one pixel longer than the longest so far.
func (e *lzwEncoder) addRun(code uint32) {
	e.runCodes = append(e.runCodes, code)
	e.runLengths[code] = uint16(len(e.runCodes))
}
