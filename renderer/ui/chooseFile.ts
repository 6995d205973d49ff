/** Opens the system's file picker, which a browser allows only just after a click or key. Gives nothing if it is cancelled. */
export function chooseFile(accept: string): Promise<File | undefined> {
  const input = Object.assign(document.createElement('input'), { type: 'file', accept });
  return new Promise((resolve) => {
    for (const event of ['change', 'cancel']) input.addEventListener(event, () => resolve(input.files?.[0]));
    input.click();
  });
}
