pool.too_slow: "Brain stopped working on {name} after {seconds} seconds. Try again; if it stops again, use a smaller or newly saved copy of the file."
pool.crashed: "Brain could not finish working on {name}. The file may be damaged or too complex; use a newly saved copy."
pool.out_of_memory: "{name} needs more than the {gigabytes} GB of memory allowed for one file. Split it, or use a copy with smaller pictures."
pool.tools_missing: "A program that Brain needs for documents could not be installed. Show this to your admin: {reason}"
