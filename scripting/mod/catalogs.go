package mod

import (
	"path"
	"slices"
	"strings"

	"emberbox/engine/core/locale"
	"emberbox/engine/core/locale/po"
	"emberbox/scripting/problem"
)

// LocaleFolder holds a mod's catalogues as LANGUAGE.po, and those that it has for other mods as MOD/LANGUAGE.po.
const LocaleFolder = "locale"

const maxFaultsPerCatalog = 10

// isTranslation picks out the files that the simulation cannot depend on. Editors write a .mo beside each .po.
func isTranslation(file *File) bool {
	return strings.HasPrefix(strings.ToLower(file.Name), LocaleFolder+"/") && hasSuffix(file.Name, ".po", ".pot", ".mo")
}

// CatalogFile is the mod's own catalogue of a language however its name is spelled, or nil.
func (m *Mod) CatalogFile(language locale.Language) *File {
	for _, file := range m.files {
		if isTranslation(file) && hasSuffix(file.Name, ".po") {
			if translated, own, p := m.subjectOf(file); p == nil && translated == m.ID && own == language {
				return file
			}
		}
	}
	return nil
}

// subjectOf tells from a catalogue's name which mod it translates, and into what.
func (m *Mod) subjectOf(file *File) (id string, _ locale.Language, _ *problem.Problem) {
	folder, name := path.Split(strings.ToLower(file.Name)[len(LocaleFolder)+1:])
	if id = strings.TrimSuffix(folder, "/"); id == "" {
		id = m.ID
	} else if !ValidID(id) {
		return "", "", problem.WarningAt(file.Display, 0, "the file is not used; a catalogue belongs right in %s/, with a name such as de.po", LocaleFolder)
	}
	language, err := locale.ParseLanguage(withoutExtension(name))
	if err != nil {
		return "", "", problem.WarningAt(file.Display, 0, "the file is not used, since %v", err)
	}
	return id, language, nil
}

// readCatalogs gives only warnings, so that a translator's slip never stops a mod.
func (m *Mod) readCatalogs() (warnings []*problem.Problem) {
	files := slices.DeleteFunc(m.Files(), func(file *File) bool { return !isTranslation(file) })
	m.Catalogs, m.translationHash = locale.Catalogs{}, hashFiles(files)
	for _, file := range files {
		if !hasSuffix(file.Name, ".po") {
			continue
		}
		id, language, p := m.subjectOf(file)
		if p == nil && len(file.Raw) > locale.MaxBytes {
			p = problem.WarningAt(file.Display, 0, "the file is not used, since it is larger than the limit of %d MiB", locale.MaxBytes>>20)
		}
		if p != nil {
			warnings = append(warnings, p)
			continue
		}
		catalog, faults := po.Read(file.Raw, id, language)
		for _, fault := range faults[:min(len(faults), maxFaultsPerCatalog)] {
			warnings = append(warnings, problem.WarningAt(file.Display, fault.Line, "%s", fault.Message))
		}
		m.Catalogs[language] = append(m.Catalogs[language], catalog)
	}
	return warnings
}
