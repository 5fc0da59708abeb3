package conf

import (
	"cmp"
	"strconv"
	"strings"
	"time"

	"github.com/logdiag/logdiag/parser/internal/conf/syntax"
)

// nomadReply reads Nomad's nodes, allocations and evaluations, alone or in its event stream.
func (f *finder) nomadReply(n *syntax.Node) ([]Record, bool) {
	switch {
	case n.Has("ID", "EvalID", "TaskGroup"):
		return allocRecords(n), true
	case n.Has("ID", "TriggeredBy", "JobID"):
		f.noteEvaluation(n)
		return nil, true
	case n.Has("ID", "Name", "Datacenter", "Drain"):
		return nodeRecords(n), true
	case n.Has("AgentID", "HostData"):
		return hostRecords(n), true
	case n.Has("Topic", "Type", "Payload"):
		var records []Record
		for _, payload := range n.Get("Payload").All() {
			more, _ := f.nomadReply(payload)
			records = append(records, more...)
		}
		return records, true
	case n.Has("Index", "Events"):
		return f.replies(n.Get("Events"))
	}
	return nil, false
}

func allocRecords(n *syntax.Node) []Record {
	a := alloc{
		id: n.Text("ID"), job: n.Text("JobID"), namespace: n.Text("Namespace"), group: n.Text("TaskGroup"),
		node: n.Text("NodeName"), status: n.Text("ClientStatus"),
	}
	records := []Record{a.record(n.Line)}
	for _, task := range n.Get("TaskStates").All() {
		for _, event := range task.Get("Events").All() {
			e := taskEvent{
				alloc: a, task: task.Key, kind: event.Text("Type"), failed: event.Text("FailsTask") == "true",
				message: cmp.Or(event.Text("DisplayMessage"), event.Text("Message"), event.Text("SetupError"),
					event.Text("DriverError"), event.Text("DownloadError"), event.Text("VaultError"), event.Text("KillReason")),
			}
			if nanos, err := strconv.ParseInt(event.Text("Time"), 10, 64); err == nil && nanos > 0 {
				// The event stream loses the last digits, and logs keep only these.
				e.time = time.Unix(0, nanos).UTC().Truncate(time.Millisecond)
			}
			records = append(records, e.record(event.Line))
		}
	}
	return records
}

func nodeRecords(n *syntax.Node) []Record {
	name := n.Text("Name")
	httpHost, _ := splitAddr(n.Text("HTTPAddr"))
	records := []Record{node{
		id: n.Text("ID"), name: name, addr: cmp.Or(n.Text("Address"), httpHost),
		version: cmp.Or(n.Text("Version"), n.Text("Attributes", "nomad.version")),
		dc:      n.Text("Datacenter"), status: n.Text("Status"),
	}.record(n.Line)}
	for _, d := range n.Get("Drivers").All() {
		records = append(records, driver{name, d.Key, d.Text("Detected"), d.Text("Healthy"), d.Text("HealthDescription")}.records(d.Line)...)
	}
	for _, a := range n.Get("Attributes").All() {
		records = append(records, attribute(a.Line, name, a.Key, a.Value)...)
	}
	return records
}

// hostRecords names a client from agent-host.json, whose OS is "machine hostname
// release …". A server's AgentID is its name already.
func hostRecords(n *syntax.Node) []Record {
	id := n.Text("AgentID")
	if !isID(id) {
		return nil
	}
	return []Record{node{id: id, name: column(strings.Fields(n.Text("HostData", "OS")), 1)}.record(n.Line)}
}
