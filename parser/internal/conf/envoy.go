package conf

import (
	"slices"
	"strconv"
	"strings"

	"github.com/logdiag/logdiag/parser/internal/conf/syntax"
)

// normalizeBootstrap gives Envoy's config one spelling. Envoy takes each key in
// camelCase too, and Consul writes a mix of both.
func normalizeBootstrap(root *syntax.Node) {
	for n := range root.Walk() {
		n.Key = snakeCase(n.Key)
		if n.Key == "initial_metadata" {
			keyHeaders(n)
		}
	}
	for _, clusters := range []*syntax.Node{root.Get("static_resources", "clusters"), root.Get("clusters")} {
		labelItems(clusters, "name")
		for _, cluster := range clusters.All() {
			stateTLS(cluster)
		}
	}
}

// keyHeaders rewrites each {key: K, value: V} as {K: V}.
func keyHeaders(headers *syntax.Node) {
	for _, header := range headers.Items() {
		if value := header.Get("value"); value != nil && header.Has("key") {
			value.Key = strings.ToLower(header.Text("key"))
			header.Children = []*syntax.Node{value}
		}
	}
}

// stateTLS adds tls=true or tls=false to a cluster, when enough of it is there to tell.
func stateTLS(cluster *syntax.Node) {
	secure := cluster.Has("transport_socket") || cluster.Has("tls_context") || cluster.Has("transport_socket_matches")
	if cluster.Kind == syntax.Object && (secure || !cluster.Cut) {
		tls := &syntax.Node{Key: "tls", Value: strconv.FormatBool(secure), Line: cluster.Line}
		if name := cluster.Get("name"); name != nil && name == cluster.Children[0] {
			tls.Line = name.Line
		}
		cluster.Children = slices.Insert(cluster.Children, 0, tls)
	}
}

// snakeCase turns "loadAssignment" into "load_assignment" and "JobID" into "job_id".
func snakeCase(key string) string {
	isUpper := func(i int) bool { return 'A' <= key[i] && key[i] <= 'Z' }
	isLower := func(i int) bool { return i < len(key) && 'a' <= key[i] && key[i] <= 'z' }
	var snake strings.Builder
	for i := range len(key) {
		c := key[i]
		if isUpper(i) {
			if i > 0 && (isLower(i-1) || isDigit(key[i-1]) || isUpper(i-1) && isLower(i+1)) {
				snake.WriteByte('_')
			}
			c += 'a' - 'A'
		}
		snake.WriteByte(c)
	}
	return snake.String()
}

func isDigit(c byte) bool { return '0' <= c && c <= '9' }
