package conf

import (
	"strings"

	"github.com/logdiag/logdiag/parser/internal/conf/syntax"
)

// readProfiles reads AWS's credentials and config files.
func (f *finder) readProfiles(start int) int {
	if _, ok := iniSection(f.lines[start]); !ok || start < f.notINI {
		return start
	}
	var (
		entries        []entry
		section, group string
		groupIndent    int
		isAWS          bool
	)
	end := start + 1
	for i := start; i < len(f.lines); i++ {
		f.notINI = i
		line := strings.TrimSpace(f.lines[i])
		if line == "" || line[0] == '#' || line[0] == ';' {
			continue
		}
		if path, ok := iniSection(line); ok {
			section, group = path, ""
			continue
		}
		key, value, ok := strings.Cut(line, "=")
		key, value = strings.TrimSpace(key), strings.TrimSpace(value)
		if !ok || !isINISetting(key, value) {
			break
		}
		isAWS = isAWS || hasAnyPrefix(key, "aws_", "sso_", "region", "role_arn", "endpoint_url", "credential_")
		if syntax.Indent(f.lines[i]) <= groupIndent {
			group = ""
		}
		key = "." + oneWord(key, maxValue)
		entries = append(entries, entry{section + group + key, scalar(value), i})
		if value == "" && group == "" { // "sts =", with that service's settings indented below
			group, groupIndent = key, syntax.Indent(f.lines[i])
		}
		end = i + 1
	}
	if isAWS {
		f.add(start, end, Record{Line: start, Kind: Config, Program: "aws", Logger: "profile", Text: layOut(entries, start, end)})
		return end
	}
	return start
}

// isINISetting tells a setting from a sentence, and from a log line of key=value pairs.
func isINISetting(key, value string) bool {
	if key == "credential_process" { // a command line
		return true
	}
	pairs := strings.Contains(value, "=") && strings.Contains(value, " ")
	return syntax.IsName(key) && !syntax.IsMessageKey(key) && !pairs && !syntax.IsPhrase(value)
}

// iniSection returns the path of "[name]", "[profile name]" or "[services name]".
func iniSection(line string) (string, bool) {
	line = strings.TrimSpace(line)
	if len(line) < len("[x]") || line[0] != '[' || line[len(line)-1] != ']' || strings.ContainsAny(line, `"{,`) {
		return "", false
	}
	kind, name, named := strings.Cut(line[1:len(line)-1], " ")
	if !named {
		kind, name = "profile", kind
	}
	return kind + `."` + oneWord(name, maxValue) + `"`, kind == "profile" || kind == "services" || kind == "sso-session"
}
