package tty

import (
	"slices"
	"strings"
)

// A locale that names no encoding, such as vi_VN, has the one that the GNU C
// library gives it in its file SUPPORTED. That is UTF-8, except in the languages
// that had locales before UTF-8 was usual. Even those have some newer locales.
const (
	olderLanguages = "aa af an ar ast be bg br bs ca cs cy da de el en es et eu fi fo fr ga gd gl gv he hr hsb hu id is it iw ja ka kk kl " +
		"ko ku kw lg lt lv mg mi mk ms mt nb nl nn no oc om pl pt ro ru sk sl so sq st sv tg th tl tr uk uz wa xh yi zh zu"
	newerLocales = "aa_er aa_er@saaho aa_et ar_in ar_ss be_by@latin ca_es@valencia en_ag en_il en_in en_ng en_zm es_cu nl_aw om_et " +
		"so_et sq_mk uz_uz@cyrillic"
)

// isUTF8 reports whether a locale, in lower case, has that encoding.
func isUTF8(locale string) bool {
	name, _, _ := strings.Cut(locale, "@")
	language, _, hasCountry := strings.Cut(name, "_")
	if strings.Contains(name, ".") || !hasCountry {
		return strings.HasSuffix(name, "utf-8") || strings.HasSuffix(name, "utf8")
	}
	return !slices.Contains(strings.Fields(olderLanguages), language) || slices.Contains(strings.Fields(newerLocales), locale)
}
