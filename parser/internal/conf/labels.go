package conf

import "github.com/logdiag/logdiag/parser/internal/conf/syntax"

// markLabels finds the labels that JSON writes as plain keys. It takes knowing
// which blocks have one.
func markLabels(n *syntax.Node, class class) {
	for member := range n.Members() {
		if member.Label || !takesLabel(member.Key, class) || !holdsOnlyBlocks(member) {
			markLabels(member, class)
			continue
		}
		for label := range member.Members() {
			label.Label = true
			markLabels(label, class)
		}
	}
}

func takesLabel(key string, class class) bool {
	switch class.sort {
	case sortPolicy:
		return key != "variables"
	case sortJob:
		return key == "job" || key == "group" || key == "task" || key == "port" || key == "volume" || key == "variable"
	case sortAgent:
		return key == "plugin" || key == "host_volume" || key == "host_network" ||
			class == vaultAgent && (key == "storage" || key == "ha_storage" || key == "backend" || key == "listener" || key == "seal")
	case sortProvider:
		return key == "provider"
	}
	return false
}

func holdsOnlyBlocks(n *syntax.Node) bool {
	for member := range n.Members() {
		if !isNested(member) || member.Kind == syntax.List && (len(member.Children) == 0 || !isNested(member.Children[0])) {
			return false
		}
	}
	return true
}

// labelItems turns a list of objects into blocks labelled by each one's nameKey.
func labelItems(list *syntax.Node, nameKey string) {
	if list == nil || list.Kind != syntax.List {
		return
	}
	list.Kind = syntax.Object
	for _, item := range list.Children {
		item.Key, item.Label = item.Text(nameKey), true
	}
}
