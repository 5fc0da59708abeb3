package conf

import "github.com/logdiag/logdiag/parser/internal/conf/syntax"

// normalizeJob gives a job in the API's JSON, as "nomad job inspect" prints it,
// the names that it has in a job file.
func normalizeJob(root *syntax.Node) *syntax.Node {
	job := root
	if root.Has("Job") {
		job = root.Get("Job")
	}
	if !job.Has("TaskGroups") {
		return root
	}
	renameJobKeys(job)
	job.Key, job.Label = job.Text("id"), true
	if job.Key == "" {
		job.Key = job.Text("name")
	}
	block := &syntax.Node{Key: "job", Kind: syntax.Object, Children: []*syntax.Node{job}}
	return &syntax.Node{Kind: syntax.Object, Children: []*syntax.Node{block}}
}

func renameJobKeys(n *syntax.Node) {
	for member := range n.Members() {
		member.Key = jobFileKey(member.Key)
		switch member.Key {
		case "env", "meta", "config": // their keys are the user's
			continue
		}
		renameJobKeys(member)
		if member.Key == "group" || member.Key == "task" {
			labelItems(member, "name")
		}
	}
}

func jobFileKey(key string) string {
	switch key {
	case "TaskGroups":
		return "group"
	case "Tasks", "Services", "Networks", "Templates", "Constraints", "Checks", "Artifacts", "Volumes":
		return snakeCase(key[:len(key)-1])
	case "Identities":
		return "identity"
	case "Audience":
		return "aud"
	case "EmbeddedTmpl":
		return "data"
	case "DestPath":
		return "destination"
	case "PortLabel":
		return "port"
	case "LTarget":
		return "attribute"
	case "RTarget":
		return "value"
	case "Operand":
		return "operator"
	}
	return snakeCase(key)
}
