package conf

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/logdiag/logdiag/parser/internal/conf/syntax"
)

// An agent is what Consul or Nomad says about itself.
type agent struct {
	program, name, addr, version, dc, region string
	server, grpcPort, grpcTLSPort            string
	stats                                    *syntax.Node // the sections of "consul info" or "nomad agent-info"
}

// consulSelf reads the reply of /v1/agent/self.
func consulSelf(n *syntax.Node) agent {
	config := n.Get("Config")
	return agent{
		program: consul, name: config.Text("NodeName"), addr: n.Text("Member", "Addr"),
		version: config.Text("Version"), dc: config.Text("Datacenter"), server: config.Text("Server"),
		grpcPort: n.Text("DebugConfig", "GRPCPort"), grpcTLSPort: n.Text("DebugConfig", "GRPCTLSPort"),
		stats: n.Get("Stats"),
	}
}

// nomadSelf reads the reply of /v1/agent/self.
func nomadSelf(n *syntax.Node) agent {
	config := n.Get("config")
	advertised, _ := splitAddr(config.Text("AdvertiseAddrs", "HTTP"))
	a := agent{
		program: nomad, name: config.Text("NodeName"), addr: cmp.Or(n.Text("member", "Addr"), advertised),
		version: cmp.Or(config.Text("Version", "Version"), config.Text("Version")),
		dc:      config.Text("Datacenter"), region: config.Text("Region"), server: config.Text("Server", "Enabled"),
		stats: n.Get("stats"),
	}
	if a.name == "" { // the name is the host's unless the config sets one
		a.name = strings.TrimSuffix(n.Text("member", "Name"), "."+a.region)
	}
	return a
}

func (a agent) records(line int) []Record {
	own := a.stats.Get(a.program)
	leaderAddr := own.Text("leader_addr")
	var role string
	switch cmp.Or(a.server, own.Text("server")) {
	case "true":
		role = "server"
	case "false":
		role = "client"
	}
	var records []Record
	if role != "" || own != nil {
		records = append(records, state(line, a.program, "self",
			field{"name", a.name}, field{"addr", a.addr}, field{"role", role},
			field{"version", cmp.Or(a.version, a.stats.Text("build", "version"))}, field{"dc", a.dc},
			field{"region", a.region}, field{"leader", own.Text("leader")}, field{"leader_addr", leaderAddr},
			field{"grpc_port", a.grpcPort}, field{"grpc_tls_port", a.grpcTLSPort}).on(a.name))
	}
	if leaderAddr != "" {
		records = append(records, leader(own.Get("leader_addr").Line, a.program, leaderAddr))
	}
	configuration := a.stats.Get("raft", "latest_configuration")
	for _, p := range configuredPeers(configuration.Text()) {
		p.program = a.program
		if own.Has("leader_addr") {
			p.leader = strconv.FormatBool(p.addr == leaderAddr)
		}
		records = append(records, p.record(configuration.Line))
	}
	return records
}

// configuredPeers reads "[{Suffrage:Voter ID:… Address:…} …]".
func configuredPeers(configuration string) []peer {
	var peers []peer
	for server := range strings.SplitSeq(configuration, "{") {
		server, whole := strings.CutSuffix(strings.TrimRight(server, " ]"), "}")
		if _, addr, ok := strings.Cut(server, " Address:"); ok && whole {
			peers = append(peers, peer{addr: addr, voter: strconv.FormatBool(strings.HasPrefix(server, "Suffrage:Voter"))})
		}
	}
	return peers
}

// readInfo reads the output of "consul info" or "nomad agent-info".
func (f *finder) readInfo(start int) int {
	if !isInfoSection(f.lines[start]) {
		return start
	}
	stats := &syntax.Node{Kind: syntax.Object}
	var section *syntax.Node
	end := start
	for i := start; i < len(f.lines); i++ {
		line := strings.TrimSpace(f.lines[i])
		if isInfoSection(line) {
			name := strings.TrimSuffix(line, ":")
			if stats.Has(name) {
				break
			}
			section = &syntax.Node{Key: name, Kind: syntax.Object, Line: i}
			stats.Children = append(stats.Children, section)
			continue
		}
		key, value, ok := strings.Cut(line, " =")
		if !ok || !syntax.IsName(key) || syntax.IsMessageKey(key) || syntax.IsPhrase(value) || strings.HasPrefix(value, ` "`) {
			break
		}
		section.Children = append(section.Children, &syntax.Node{Key: key, Value: strings.TrimSpace(value), Line: i})
		end = i + 1
	}
	a, ok := agentOfInfo(stats)
	if !ok {
		return start
	}
	f.add(start, end, a.records(start)...)
	return end
}

func agentOfInfo(stats *syntax.Node) (agent, bool) {
	a := agent{stats: stats}
	switch {
	case stats.Get(consul, "known_datacenters") != nil, stats.Get(consul, "known_servers") != nil, stats.Get(consul, "leader") != nil:
		a.program = consul
	case stats.Get(nomad, "leader") != nil:
		a.program = nomad
	case stats.Get("client", "known_servers") != nil:
		a.program, a.server = nomad, "false"
	default:
		return a, stats.Get("raft", "latest_configuration") != nil
	}
	return a, true
}

func isInfoSection(line string) bool {
	switch strings.TrimSuffix(strings.TrimSpace(line), ":") {
	case "agent", "build", consul, "license", "raft", "runtime", "serf_lan", "serf_wan", "serf", nomad, "client", vault:
		return true
	}
	return false
}
