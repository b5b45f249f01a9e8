// Keeps the user's folders in local storage. They stay in Emscripten's file system, and each change
// goes to storage first, so that a full or forbidden storage fails as a disk would. All pages on
// file:// may share one storage, so every key starts with the program's name.

const HOME = "/home/web_user";

// As Emscripten numbers them.
const [NO_ACCESS, NO_SPACE] = [2, 51];

// A character for each byte, which leaves ASCII readable in the browser's tools.
const bytesToText = (bytes) => Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");

function textToBytes(text) {
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) {
    bytes[index] = text.charCodeAt(index);
  }
  return bytes;
}

class Home {
  isLoading = false;

  constructor(files, name) {
    this.files = files;
    this.prefix = `ascast:${encodeURIComponent(name)}:`;
    this.adopt(files.lookupPath(HOME).node);
    try {
      Object.entries(localStorage).forEach(([key, text]) => this.load(key, text));
    } catch {
      // There is nothing to load, and saving will say why.
    }
    // Another tab with the same program has saved.
    addEventListener("storage", ({ key, newValue }) => this.load(key, newValue));
  }

  load(key, text) {
    if (!key?.startsWith(this.prefix)) {
      return;
    }
    const path = `${HOME}/${key.slice(this.prefix.length)}`;
    this.isLoading = true;
    try {
      if (text === null) {
        this.files.unlink(path);
      } else {
        this.files.mkdirTree(path.slice(0, path.lastIndexOf("/")));
        this.files.writeFile(path, textToBytes(text));
      }
    } catch {
      // No file can have that key for its path.
    }
    this.isLoading = false;
  }

  keyOf(node, name) {
    const path = this.files.getPath(node) + (name === undefined ? "" : `/${name}`);
    return this.prefix + path.slice(HOME.length + 1);
  }

  change(action) {
    try {
      if (!this.isLoading) {
        action();
      }
    } catch (error) {
      throw new this.files.ErrnoError(error.name === "QuotaExceededError" ? NO_SPACE : NO_ACCESS);
    }
  }

  save(node, key = this.keyOf(node)) {
    const bytes = node.contents?.subarray(0, node.usedBytes) ?? [];
    this.change(() => localStorage.setItem(key, bytesToText(bytes)));
  }

  // Has a file or folder, and all that is ever made in it, keep storage up to date.
  adopt(node) {
    const { node_ops: usual, stream_ops: usualStream } = node;
    const isFile = (some) => this.files.isFile(some.mode);
    node.node_ops = {
      ...usual,
      mknod: (...details) => this.adopt(usual.mknod(...details)),
      setattr: (changed, attributes) => {
        usual.setattr(changed, attributes);
        if (isFile(changed) && attributes.size !== undefined) {
          this.save(changed);
        }
      },
      rename: (moved, folder, name) => {
        if (isFile(moved) && this.keyOf(folder, name) !== this.keyOf(moved)) {
          this.save(moved, this.keyOf(folder, name));
          this.change(() => localStorage.removeItem(this.keyOf(moved)));
        }
        usual.rename(moved, folder, name);
      },
      unlink: (folder, name) => {
        usual.unlink(folder, name);
        this.change(() => localStorage.removeItem(this.keyOf(folder, name)));
      },
    };
    node.stream_ops = {
      ...usualStream,
      write: (stream, ...details) => {
        const count = usualStream.write(stream, ...details);
        this.save(stream.node);
        return count;
      },
    };
    return node;
  }
}
