import { useRef } from "react";
import { useFormContext } from "react-hook-form";

/**
 * Keeps separate field values for each option of a select. The returned `onValueChange` handler stores the current
 * values under the previous option, and loads those of the new option, or else `getDefaults(option)`.
 */
export function useValuesPerOption(
  getDefaults: (option: string) => Record<string, string>,
): (option: string, previousOption: string) => void {
  const { getValues, setValue, clearErrors } = useFormContext();
  const valuesByOption = useRef(new Map<string, Record<string, string>>());
  return (option, previousOption) => {
    const defaults = getDefaults(option);
    const names = Object.keys(defaults);
    valuesByOption.current.set(previousOption, Object.fromEntries(names.map((name) => [name, getValues(name)])));
    const values = valuesByOption.current.get(option) ?? defaults;
    for (const name of names) setValue(name, values[name] ?? "");
    clearErrors(names);
  };
}
