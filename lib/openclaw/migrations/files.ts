/**
 * `openclaw doctor` moves the content of TOOLS.md under this heading in AGENTS.md, and checks for the heading before it
 * appends again.
 */
export const TOOLS_NOTES_HEADING = "### Local notes (migrated from TOOLS.md)";
