/** Types in each field under a keyboard. Safari may also slide the view down the page, and does for every other one. */
export const underKeyboard = (page) =>
  page.evaluate(async () => {
    const painted = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
    const within = document.querySelector('dialog[open]') ?? document;
    const fields = [...within.querySelectorAll('input:not([type="file"]), textarea:not([readonly])')].filter((each) =>
      each.checkVisibility(),
    );
    const shows = (element) => {
      const { top, bottom, left, right } = element.getBoundingClientRect();
      const { offsetTop, height } = visualViewport;
      return [top + 6, bottom - 6].every(
        (y) =>
          y > offsetTop && y < offsetTop + height && element.contains(document.elementFromPoint((left + right) / 2, y)),
      );
    };
    // The shield of the last tap would seem to hide a field.
    while (fields.length && document.querySelector('.shield')) await painted();
    const faults = [];
    for (const [n, field] of fields.entries()) {
      const name = field.ariaLabel ?? field.labels[0]?.textContent;
      field.focus();
      setView({ height: 300, offsetTop: n % 2 ? 120 : 0 });
      await painted();
      const buttons = [...(field.form ?? within).querySelectorAll('button.main, button.done')];
      if (document.activeElement !== field) faults.push(`${name} lost the focus`);
      if (!shows(field)) faults.push(`${name} is hidden`);
      if (buttons.length && !buttons.some(shows)) faults.push(`${buttons[0].textContent} is hidden at ${name}`);
      // Safari zooms in on smaller text.
      if (Number.parseFloat(getComputedStyle(field).fontSize) < 16) faults.push(`${name} has small text`);
    }
    document.activeElement.blur();
    setView({ height: innerHeight, offsetTop: 0 });
    return { faults, tried: fields.length };
  });
