package redact

import "strings"

// A secrecy says how likely a key's value is to be a secret.
type secrecy uint8

const (
	public secrecy = iota
	// doubtful keys often name other things: only a value that looks like key
	// material is masked.
	doubtful
	// credential keys hold secrets, but their names also occur in sentences, as
	// in "failed to derive token: permission denied".
	credential
	// header is the Authorization header, whose value starts with a scheme.
	header
)

// secrecyOf judges the key that ends with a word.
func secrecyOf(s string, word span) secrecy {
	key := word.in(s)
	// The last letter spares most words the comparisons.
	switch key[len(key)-1] | 0x20 {
	case 'n':
		switch {
		case endsWith(key, "token") && !endsWithAny(key, "nexttoken", "clienttoken", "pagetoken", "continuationtoken", "idempotencytoken"):
			return credential
		case endsWith(key, "clienttoken") && key != "ClientToken": // AWS's is an idempotency key
			return credential
		case endsWith(key, "authorization"):
			return header
		}
	case 'd':
		if endsWithAny(key, "secretid", "roottokenid", "password", "passwd") {
			return credential
		}
	case 't':
		if endsWithAny(key, "secret", "jwt") || strings.TrimLeft(key, "-") == "encrypt" || endsWith(key, "gossipencrypt") {
			return credential
		}
	case 'e':
		if endsWithAny(key, "signature", "passphrase") {
			return credential
		}
	case 'h':
		// Docker's config keeps a user and password under "auth".
		if endsWith(key, "httpauth") || key == "auth" && quoteAt(s, word.end) != "" {
			return credential
		}
	case 'y':
		if endsWithAny(key, "secretkey", "secretaccesskey", "privatekey", "apikey", "encryptkey", "encryptionkey", "gossipkey", "unsealkey", "recoverykey") {
			return credential
		}
		if endsWith(key, "key") && !endsWithAny(key, "publickey", "pubkey") {
			return doubtful
		}
	case 'l', '4', 'x', 's':
		if endsWithAny(key, "unseal", "install", "keysb64", "keysbase64", "keyshex", "keys") {
			return doubtful
		}
	}
	if isTokenSlot(s, word) {
		return credential
	}
	return public
}

// isTokenSlot reports whether a word is a key of Consul's acl.tokens block.
func isTokenSlot(s string, word span) bool {
	if word.start == 0 || s[word.start-1] != '.' {
		return false
	}
	return strings.HasSuffix(s[:word.start], "tokens.")
}

// endsWith compares without regard to case, "_" and "-". The suffix has none of them.
func endsWith(key, suffix string) bool {
	i := len(key) - 1
	for j := len(suffix) - 1; j >= 0; i-- {
		switch {
		case i < 0:
			return false
		case key[i] == '_' || key[i] == '-':
		case key[i]|0x20 == suffix[j]:
			j--
		default:
			return false
		}
	}
	return true
}

func endsWithAny(key string, suffixes ...string) bool {
	for _, suffix := range suffixes {
		if endsWith(key, suffix) {
			return true
		}
	}
	return false
}

// byKey returns the secret that follows a word, if the word is the key of one.
func byKey(s string, word span) span {
	secrecy := secrecyOf(s, word)
	if secrecy == public {
		return unlabelled(s, word)
	}
	v, ok := valueAfter(s, wholeLabel(s, word))
	if ok && secrecy == header {
		v = v.afterScheme(s)
	}
	if !ok || v.empty() || isPlaceholder(s[v.start:]) {
		return span{}
	}
	switch text := v.in(s); {
	case secrecy == doubtful:
		return keyMaterial(s, v.start)
	case strings.HasPrefix(text, "-----BEGIN"):
		return span{} // found by its shape, which can span spaces
	case word.in(s) == "secret" && isPath(text):
		return span{} // where one of Vault's secrets is kept
	case v.join == byAssignment && !isSetting(text):
		return v.span
	case v.join == byColon && looksRandom(text):
		return v.span
	case v.join == byColon && !isSentenceKey(word.in(s)) && !isSetting(text) && endsValue(s, v.end):
		return v.span
	case v.join == bySpace && looksRandom(text) && !namesAccessor(s, word):
		return v.span
	}
	return span{}
}

// wholeLabel extends a key over the rest of "Secret ID" and "Unseal Key 1", which
// "nomad acl bootstrap" and "vault operator init" print.
func wholeLabel(s string, key span) span {
	switch rest := s[key.end:]; {
	case strings.HasPrefix(rest, " ID"):
		key.end += len(" ID")
	case len(rest) > 1 && rest[0] == ' ':
		if end := skip(s, key.end+1, isDigit); end > key.end+1 && strings.HasPrefix(s[end:], ":") {
			key.end = end
		}
	}
	return key
}

// unlabelled returns the secrets that do not directly follow a telling key.
func unlabelled(s string, word span) span {
	switch word.in(s) {
	case "Bearer", "bearer":
		if v, ok := valueAfter(s, word); ok && looksRandom(v.in(s)) {
			return v.span
		}
	case "agent", "default", "master", "agent_master", "initial_management", "agent_recovery", "replication",
		"config_file_service_registration", "dns":
		// The keys of an acl.tokens block in raw config, and the arguments of
		// "consul acl set-agent-token".
		v, ok := valueAfter(s, word)
		before := s[max(0, word.start-maxTokensBlock):word.start]
		if ok && isUUID(v.in(s)) && (v.quoted || strings.Contains(before, "tokens") || strings.HasSuffix(before, "-token ")) {
			return v.span
		}
	}
	return span{}
}

// maxTokensBlock is how far before a key the name of its block is looked for.
const maxTokensBlock = 400

// namesAccessor reports whether the ID after "token" in a sentence is public.
// Consul and Nomad name a token by its accessor, and never log its secret; a
// person's command or note, which gives the secret, spells the key otherwise.
func namesAccessor(s string, word span) bool {
	return word.in(s) == "token" && !strings.HasPrefix(s[word.end:], "  ")
}

// isSentenceKey reports whether a key is also a word that error chains put before a colon.
func isSentenceKey(key string) bool {
	return !endsWithAny(key, "password", "passwd", "passphrase", "pullsecret", "secretaccesskey", "secretkey", "clientsecret",
		"xconsultoken", "xnomadtoken", "xvaulttoken")
}

// endsValue reports whether no more words of a sentence follow i.
func endsValue(s string, i int) bool {
	i = skip(s, i, isBlank)
	return i == len(s) || strings.IndexByte("\r\n}],\"'", s[i]) >= 0
}
