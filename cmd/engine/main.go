//go:build js && wasm

// Engine is Mazebook inside a page. It runs in a web worker, and passes the page's requests to package live.
//
// The page sends {request, bytes} and gets {reply, bytes, type} or {error}. At any time the
// engine may send {need: name} instead, and then waits for {bytes}.
package main

import (
	"encoding/json"
	"runtime/debug"
	"syscall/js"

	"mazebook/render/code"
	"mazebook/render/font"
	"mazebook/render/live"
)

var inbox = make(chan js.Value, 1) // the page waits for each answer before it sends more

func main() {
	debug.SetGCPercent(400) // a collection stops the only thread for several frames' time
	debug.SetMemoryLimit(512 << 20)
	js.Global().Set("onmessage", js.FuncOf(func(_ js.Value, args []js.Value) any {
		inbox <- args[0].Get("data")
		return nil
	}))
	font.Fetch = need
	var site live.Site
	if err := json.Unmarshal(need(live.SiteName), &site); err != nil {
		panic(err)
	}
	code.Use(site.Listings)
	engine := live.New(&site)
	post(map[string]any{"ready": true})
	for message := range inbox {
		reply, err := engine.Answer([]byte(message.Get("request").String()), bytesOf(message))
		if err != nil {
			post(map[string]any{"error": err.Error()})
			continue
		}
		file := js.Global().Get("Uint8Array").New(len(reply.File))
		js.CopyBytesToJS(file, reply.File)
		post(map[string]any{"reply": string(reply.JSON), "bytes": file, "type": reply.Type})
	}
}

func post(message map[string]any) { js.Global().Call("postMessage", message) }

func need(name string) []byte {
	post(map[string]any{"need": name})
	return bytesOf(<-inbox)
}

func bytesOf(message js.Value) []byte {
	array := message.Get("bytes")
	if array.IsUndefined() {
		return nil
	}
	data := make([]byte, array.Length())
	js.CopyBytesToGo(data, array)
	return data
}
