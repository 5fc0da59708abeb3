package parser

import (
	"path"
	"strings"

	"github.com/logdiag/logdiag/parser/internal/envelope"
	"github.com/logdiag/logdiag/parser/internal/format"
)

// maxNames bounds each cache of names. A full one starts again.
const maxNames = 4096

// names turns what wrappers call hosts and programs into what records do. It
// keeps its own copies, so that a record holds on to no block of the input.
type names struct {
	hosts, programs cache
}

func (n *names) host(e *envelope.Envelope) string { return n.hosts.get(e.Host, strings.Clone) }

// program returns who wrote a line, given what its wording shows. The wording
// outranks the name of a container or a file, which someone chose. It does not
// outrank a product's own name in the journal, unless it is of a kind that the
// product only passes on.
func (n *names) program(e *envelope.Envelope, wording string) string {
	name := n.programs.get(e.Name, programOfName)
	switch {
	case e.Kind == envelope.Syslog && isProduct(name) && wording != format.EnvoyProgram && wording != format.AWS:
		return name
	case wording != "" || e.Kind == envelope.File && !isProduct(name):
		return wording
	}
	return name
}

func isProduct(name string) bool {
	return name == format.Nomad || name == format.Consul || name == format.Vault || name == format.EnvoyProgram
}

// programOfName returns the product that a unit, container or file is named
// after, or else the name. Tools that work with a product are named after it too.
func programOfName(name string) string {
	name = strings.TrimSuffix(path.Base(name), ".service")
	product := ""
	for word := range strings.FieldsFuncSeq(strings.ToLower(name), func(r rune) bool { return r < 'a' || r > 'z' }) {
		switch word {
		case "template", "esm", "autoscaler", "dataplane", "injector", "inject", "init", "controller", "operator", "exporter",
			"terraform", "sync", "replicate", "registrator", "k", "csi", "pack", "alerts": // k8s, split at its digit
			return strings.Clone(name)
		case format.Nomad, format.Consul, format.Vault, format.EnvoyProgram:
			product = word
		}
	}
	if product != "" {
		name = product
	}
	return strings.Clone(name)
}

// A cache remembers the results of a function of a name.
type cache struct {
	all               map[string]string
	lastKey, lastName string // most lines repeat the name of the one before
}

func (c *cache) get(key string, convert func(string) string) string {
	if key == "" {
		return ""
	}
	if key == c.lastKey {
		return c.lastName
	}
	name, ok := c.all[key]
	if !ok {
		if c.all == nil || len(c.all) == maxNames {
			c.all = map[string]string{}
		}
		name = convert(key)
		c.all[strings.Clone(key)] = name
	}
	c.lastKey, c.lastName = key, name
	return name
}
