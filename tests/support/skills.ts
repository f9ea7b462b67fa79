/**
 * Returns the text of a SKILL.md. `manifest` is written under metadata.openclaw, and `extraFrontMatter` is appended to
 * the front matter.
 */
export function createSkillText(name: string, manifest?: object, extraFrontMatter = "") {
  const metadata = manifest ? `metadata: ${JSON.stringify({ openclaw: manifest })}\n` : "";
  return `---\nname: ${name}\ndescription: Does ${name}.\n${metadata}${extraFrontMatter}---\n# ${name}\n`;
}
