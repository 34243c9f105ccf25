// Shows the licences inside About: an iOS home-screen app would open the file with no way back.

export default function loadLicencesWhenOpened() {
  const fold = document.getElementById("licences");
  fold.addEventListener("toggle", async () => {
    if (fold.open) fold.lastElementChild.textContent = await (await fetch("licences.txt")).text();
  });
}
