// Prints what Khronos's validator finds in a file. Its arguments are the validator's folder and the file.
/* eslint-env node */
const [folder, file] = process.argv.slice(2);
require(folder).validateBytes(new Uint8Array(require('fs').readFileSync(file)))
    .then((report) => console.log(JSON.stringify(report.issues)));
