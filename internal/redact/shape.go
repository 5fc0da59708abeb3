package redact

import "strings"

const (
	// vaultTokenLength is that of the shortest Vault token, without its prefix.
	vaultTokenLength = 24
	// minCutToken is how much of a cut token is told from a host or file name.
	minCutToken = 8
	// awsKeyIDLength includes the prefix, which stays: it tells a user's key
	// from a temporary one.
	awsKeyIDLength = 20
	awsKeyIDPrefix = len("AKIA")
	// minSessionToken is well under the several hundred bytes of an AWS session token.
	minSessionToken = 40
	// maxUserinfo bounds the search for the "@" after a URL's password.
	maxUserinfo = 512
)

// byShape returns the secret that starts in a word and is known by its form.
func byShape(s string, word span) span {
	if strings.HasPrefix(s[word.end:], "://") {
		return urlPassword(s, word.end+len("://"))
	}
	if strings.HasSuffix(word.in(s), "BEGIN") || strings.Contains(word.in(s), "-BEGIN_") {
		return privateKey(s, word)
	}
	if secret := selfEvident(s, word); !secret.empty() {
		return secret
	}
	// In "\nhvs.…" and "%3Dhvs.…" the end of an escape starts the word.
	if word.start > 0 && s[word.start-1] == '\\' {
		return selfEvident(s, span{word.start + 1, word.end})
	}
	if word.start > 0 && s[word.start-1] == '%' {
		return selfEvident(s, span{word.start + 2, word.end})
	}
	return span{}
}

// selfEvident returns the token or key that starts with a word.
func selfEvident(s string, word span) span {
	if word.empty() {
		return span{}
	}
	switch w := word.in(s); {
	case len(w) <= len("hvs"):
		return vaultToken(s, word)
	case w[0] == 'e' && strings.HasPrefix(w, "eyJ"):
		return jwt(s, word)
	case w[0] == 'A' && isAWSKeyID(w):
		return span{word.start + awsKeyIDPrefix, word.end}
	case isUpper(w[0]) && isSessionTokenPrefix(w):
		if end := skip(s, word.start, func(c byte) bool { return isBase64(c) || c == '%' }); end-word.start >= minSessionToken {
			return span{word.start, end}
		}
	}
	return span{}
}

func vaultToken(s string, prefix span) span {
	if !strings.HasPrefix(s[prefix.end:], ".") {
		return span{}
	}
	name := prefix.in(s)
	modern := name == "hvs" || name == "hvb" || name == "hvr"
	if !modern && name != "s" && name != "b" && name != "r" {
		return span{}
	}
	token := span{prefix.start, skip(s, prefix.end+1, isWordByte)}
	body := s[prefix.end+1 : token.end]
	switch {
	case modern && len(body) >= minCutToken && some(body, isUpper), modern && len(body) >= vaultTokenLength:
		return token
	case name == "b" && len(body) >= vaultTokenLength && strings.HasPrefix(body, "AAAA"):
		return token
	}
	token.end = skip(s, prefix.end+1, isAlnum)
	if token.end-prefix.end-1 != vaultTokenLength || strings.HasPrefix(s[token.end:], "(") {
		return span{} // a host name, or a method such as s.establishLeadershipLocks()
	}
	return token
}

// jwt returns the JSON Web Token whose header is the word, though it be cut short.
func jwt(s string, header span) span {
	const minHeader = len(`eyJhbGciOiJub25lIn0`) // {"alg":"none"}
	if header.end-header.start < minHeader {
		return span{}
	}
	end := header.end
	for end+1 < len(s) && s[end] == '.' && isWordByte(s[end+1]) {
		end = skip(s, end+1, isWordByte)
	}
	return span{header.start, end}
}

func isAWSKeyID(w string) bool {
	return len(w) == awsKeyIDLength && (w[:awsKeyIDPrefix] == "AKIA" || w[:awsKeyIDPrefix] == "ASIA") &&
		all(w, func(c byte) bool { return isUpper(c) || isDigit(c) })
}

// isSessionTokenPrefix knows the base64 of the fixed bytes that AWS's session tokens start with.
func isSessionTokenPrefix(w string) bool {
	return len(w) > 8 && (w[1:8] == "QoJb3Jp" || w[2:8] == "oGZXIv" || w[2:8] == "oDYXdz")
}

// urlPassword returns the password in the authority that starts at i.
func urlPassword(s string, i int) span {
	authority := s[i:min(len(s), i+maxUserinfo)]
	if end := strings.IndexAny(authority, "/ \t\r\n\"<>"); end >= 0 {
		authority = authority[:end]
	}
	colon, at := strings.IndexByte(authority, ':'), strings.LastIndexByte(authority, '@')
	if colon < 0 || at < colon {
		return span{}
	}
	return span{i + colon + 1, i + at}
}

// privateKey returns the body of the PEM private key whose BEGIN is in a word.
// The lines may be joined by spaces, "_" or "\n", and the END may be cut off.
func privateKey(s string, word span) span {
	const dashes = "-----"
	const longestLabel = len("BEGIN PGP ENCRYPTED PRIVATE KEY BLOCK" + dashes)
	for begin := word.start; ; {
		i := strings.Index(s[begin:word.end], "BEGIN")
		if i < 0 {
			return span{}
		}
		begin += i + len("BEGIN")
		label, _, closed := strings.Cut(s[begin:min(len(s), begin+longestLabel)], dashes)
		if closed && strings.Contains(label, "PRIVATE") {
			return pemBody(s, begin+len(label)+len(dashes))
		}
	}
}

// pemBody returns the lines of base64, and of headers, that start at i.
func pemBody(s string, start int) span {
	// minLine tells a line of a key from a word of the text after a cut key.
	const minLine = 16
	body := span{start, start}
	for i, short := start, 0; short <= maxPEMHeaderWords; {
		i = skipLineBreaks(s, i)
		if strings.HasPrefix(s[i:], "-----END") {
			return span{start, i}
		}
		end := skip(s, i, isBase64)
		switch rest := s[end:]; {
		case strings.HasPrefix(rest, "-----END"):
			end = max(end, i+1)
		case end-i >= minLine && !strings.Contains(strings.TrimRight(s[i:end], "="), "="):
			body.end, short = end, 0
		case end > i && body.empty() && short == 0 && strings.HasPrefix(s[i:], "MI"):
			body.end = end
		case end < len(s) && strings.IndexByte("-:,", s[end]) >= 0:
			end++
			short++
		case end == i:
			return body
		default:
			short++
		}
		i = end
	}
	return body
}

// maxPEMHeaderWords covers the Proc-Type and DEK-Info lines of an encrypted key.
const maxPEMHeaderWords = 12

func skipLineBreaks(s string, i int) int {
	for {
		i = skip(s, i, func(c byte) bool { return c <= ' ' || c == '_' || c == '|' })
		escape := skip(s, i, func(c byte) bool { return c == '\\' })
		if escape == i || escape == len(s) || s[escape] != 'n' && s[escape] != 'r' {
			return i
		}
		i = escape + 1
	}
}
