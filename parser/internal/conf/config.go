package conf

import "github.com/logdiag/logdiag/parser/internal/conf/syntax"

// readBraced reads HCL or JSON.
func (f *finder) readBraced(start int) int {
	doc, ok := syntax.Braced(f.lines, start)
	if !ok {
		return start
	}
	f.addConfig(start, doc)
	return doc.End
}

// addConfig adds the document, if it is config of a known class.
func (f *finder) addConfig(start int, doc syntax.Document) {
	if class, ok := classify(doc); ok {
		f.add(start, doc.End, configRecord(class, start, doc))
	}
}

func configRecord(class class, start int, doc syntax.Document) Record {
	root := doc.Root
	switch class {
	case envoyBootstrap:
		normalizeBootstrap(root)
	case nomadJob:
		root = normalizeJob(root)
	}
	markLabels(root, class)
	entries, whole := flatten(root)
	if class == consulAgent {
		entries = withEffective(entries)
	}
	return Record{
		Line:    start,
		Kind:    Config,
		Program: class.program,
		Logger:  class.sort,
		Text:    layOut(entries, start, doc.End),
		Cut:     doc.Cut || !whole,
	}
}
