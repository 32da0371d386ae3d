// The one switch for the code language. The page's head has already applied the choice, so that nothing flashes.
/* global Mazebook */
{
  const page = document.documentElement;
  const menu = document.querySelector("select.code-switch");

  /** @param {string} code */
  const remember = (code) => {
    try {
      localStorage.setItem("mazebook:code", code);
    } catch {
      // The choice then lasts for this page.
    }
  };

  /** @param {string} code */
  const show = (code) => {
    if (menu instanceof HTMLSelectElement) menu.value = code;
    // Listings differ in length, so what is in the middle of the window is held in place.
    const inView = Mazebook.all(document, "main > :not([data-for])").find((element) => element.getBoundingClientRect().bottom > innerHeight / 2);
    const before = inView?.getBoundingClientRect().top ?? 0;
    page.dataset.code = code;
    page.dataset.codeChosen = "";
    if (inView && scrollY > 0) scrollBy(0, inView.getBoundingClientRect().top - before);
    document.dispatchEvent(new Event("mazebook:code"));
  };

  const address = new URL(location.href);
  if (address.searchParams.get("code") === Mazebook.code()) {
    remember(Mazebook.code());
    address.searchParams.delete("code");
    history.replaceState(null, "", address);
  }

  if (menu instanceof HTMLSelectElement) {
    menu.value = Mazebook.code();
    menu.addEventListener("change", () => {
      remember(menu.value);
      show(menu.value);
    });
  }
  addEventListener("storage", (event) => event.key === "mazebook:code" && event.newValue && show(event.newValue));
  addEventListener("pageshow", (event) => {
    try {
      const code = event.persisted && localStorage.getItem("mazebook:code");
      if (code) show(code);
    } catch {
      // Nothing was remembered.
    }
  });

  // Firefox gives every file on a disk its own storage, so there the choice travels in the link.
  for (const use of ["click", "auxclick"]) {
    document.addEventListener(use, ({ target }) => {
      const link = target instanceof Element ? target.closest("a") : null;
      const toOtherPage = link?.protocol === "file:" && link.pathname.endsWith(".html") && link.pathname !== location.pathname;
      if (link && toOtherPage && "codeChosen" in page.dataset) link.search = `code=${Mazebook.code()}`;
    });
  }
}
