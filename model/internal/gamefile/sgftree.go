package gamefile

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// An SGF file is a tree of nodes in brackets. A node begins with ";" and holds
// properties. The specification is at https://www.red-bean.com/sgf/
//
//	(;SZ[15];B[hh](;W[hi];B[ih])(;W[ig]))
var (
	sgfStart = lazy(`^\(\s*;`)
	sgfTree  = lazy(`(?m)^[^#\n(]*(\([\s\pZ]*;)`)
	sgfRoot  = lazy(`^\(\s*;\s*(gm|ff|sz|ca|ap)\[[^\\\]]*\]`) // in lower case. No comment or variation can hold it.
	sgfToken = lazy(`(?s)^` + sgfSpace + `(?:([();])|([a-z]*[A-Z][A-Za-z]*)((?:[\s\pZ]*\[(?:[^\\\]]|\\.)*\])+))`)
	sgfValue = lazy(`(?s)\[((?:[^\\\]]|\\.)*)\]`)

	// In some Asian encodings a character can end in the byte of ] or \. Read in the wrong one, it
	// can hide the end of a value, which then runs on to the end of the next node's first property.
	sgfHiddenEnd = lazy(`[^\x00-\x7f](\\\][^\[\]]*?)?(` + sgfNextNode + `|` + sgfSpace + sgfVitalName + `)` + sgfSpace + `\[[^\]]*\]$`)
)

// Parts of the patterns above.
const (
	sgfSpace     = `[\s\pZ\p{Cf}]*`
	sgfNextNode  = `[\s\pZ\p{Cf}()]*;[\s\pZ\p{Cf}();]*[A-Za-z]+`
	sgfVitalName = `(A?[BW]|R[EU]|SZ|(Add)?(Black|White))` // the properties that a game cannot do without
)

// maxSGFDepth is more than a game that branches at every move needs.
const maxSGFDepth = 1000

// A property is, for example, AB[hh][ij].
type property struct {
	name   string
	values []string
}

// mainLine returns the properties on the first branch of the first game,
// and what is left from the next game on. The other branches must be well formed too.
func mainLine(text string, firstLine int) (line []property, next string, err error) {
	start := sgfTree().FindStringSubmatchIndex(text)
	if start == nil {
		return nil, "", ErrUnknownForm
	}
	rest := text[start[2]:]
	refuse := func(cause string) error {
		rest = strings.TrimSpace(rest)
		fault, _, _ := strings.Cut(rest, "\n")
		before := strings.TrimSuffix(strings.TrimRightFunc(text, unicode.IsSpace), rest)
		return numberedLine{firstLine + strings.Count(before, "\n"), fault}.refuse(cause)
	}

	depth, closed, last := 0, false, ""
	for depth > 0 || !closed {
		token := sgfToken().FindStringSubmatch(rest)
		switch {
		case token == nil && !strings.Contains(rest, ")"):
			return nil, "", errors.New("the SGF is cut short: it ends before its last bracket")
		case token == nil && !utf8.ValidString(text) || token != nil && hidesAnEnd(token[3]):
			return nil, "", refuse("it is damaged, or its encoding is taken for brackets: save the file as UTF-8")
		case token == nil || last == ")" && token[1] != "(" && token[1] != ")":
			return nil, "", refuse("SGF does not allow that here")
		case token[1] == "(" && depth == maxSGFDepth:
			return nil, "", fmt.Errorf("the SGF is nested too deeply: over %d variations, one inside another", maxSGFDepth)
		case token[1] == "(":
			depth++
		case token[1] == ")":
			depth, closed = depth-1, true
		case token[2] != "" && !closed: // The first branch of all is the first to close.
			line = append(line, newProperty(token[2], token[3]))
		}
		rest, last = rest[len(token[0]):], token[1]
	}

	between := rest
	if start := sgfTree().FindStringSubmatchIndex(rest); start != nil {
		between, next = rest[:start[2]], rest[start[2]:]
	}
	if strings.Trim(tidy(clean(between)), `"'`) != "" {
		return nil, "", refuse("it comes after the end of the SGF")
	}
	return line, next, nil
}

// hidesAnEnd reports whether one of a property's values ends like the property after it.
func hidesAnEnd(values string) bool {
	return slices.ContainsFunc(sgfValue().FindAllString(values, -1), sgfHiddenEnd().MatchString)
}

func newProperty(name, values string) property {
	// Older files spell a name out, as in AddBlack, and only its capitals count.
	p := property{name: strings.Join(strings.FieldsFunc(name, unicode.IsLower), "")}
	for _, parts := range sgfValue().FindAllStringSubmatch(values, -1) {
		p.values = append(p.values, strings.TrimSpace(parts[1]))
	}
	return p
}
