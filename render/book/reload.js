// Added to each page by `mazebook serve`: reloads after a good build, and shows the errors of a bad one.
{
  const build = document.currentScript?.dataset.build;
  const errors = document.createElement("pre");
  errors.id = "build-errors";
  errors.role = "alert";
  errors.hidden = true;
  errors.style.cssText =
    "position:fixed;z-index:9;inset:auto 1rem 1rem;max-height:50vh;margin:0;padding:1rem;overflow:auto;white-space:pre-wrap;background:#7a160c;color:#fff";
  document.body.append(errors);

  const poll = async () => {
    try {
      /** @type {{build: string, error: string}} */
      const status = await (await fetch("/.mazebook/status")).json();
      if (status.build !== build) return location.reload();
      if (errors.textContent !== status.error) errors.textContent = status.error;
      errors.hidden = !status.error;
      setTimeout(poll, 200);
    } catch {
      setTimeout(poll, 2000); // the server may come back
    }
  };
  poll();
}
