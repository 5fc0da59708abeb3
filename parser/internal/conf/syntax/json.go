package syntax

import (
	"encoding/json"
	"strconv"
	"strings"
)

// parseJSON reads one well-formed JSON value, whose first line has the index start.
func parseJSON(text string, start int) (*Node, bool) {
	if !json.Valid([]byte(text)) {
		return nil, false
	}
	r := jsonReader{Decoder: json.NewDecoder(strings.NewReader(text)), text: text, line: start}
	r.UseNumber()
	return r.value(0)
}

// A jsonReader reads tokens, since decoding into a map would lose order and lines.
type jsonReader struct {
	*json.Decoder
	text    string
	line    int
	counted int // offset up to which line breaks have been added to line
}

func (r *jsonReader) value(depth int) (*Node, bool) {
	t, err := r.Token()
	if err != nil || depth > maxDepth {
		return nil, false
	}
	offset := int(r.InputOffset())
	r.line += strings.Count(r.text[r.counted:offset], "\n")
	r.counted = offset

	n := &Node{Line: r.line}
	switch t := t.(type) {
	case json.Delim:
		n.Kind = List
		if t == '{' {
			n.Kind = Object
		}
		return n, r.children(n, depth)
	case string:
		n.Value = t
	case json.Number:
		n.Value = t.String()
	case bool:
		n.Value = strconv.FormatBool(t)
	default:
		n.Kind = Null
	}
	return n, true
}

func (r *jsonReader) children(n *Node, depth int) bool {
	for r.More() {
		child, ok := r.value(depth + 1)
		if key := child; ok && n.Kind == Object {
			if child, ok = r.value(depth + 1); ok {
				child.Key, child.Line = key.Value, key.Line
			}
		}
		if !ok {
			return false
		}
		n.Children = append(n.Children, child)
	}
	_, err := r.Token()
	return err == nil
}
