<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es">
  <context>
    <name>playground</name>
    <message>
      <location filename="../../playground/app/autosaver.py" />
      <source>The disk is taking too long to save your work.</source>
      <translation>El disco tarda demasiado en guardar tu trabajo.</translation>
    </message>
    <message>
      <location filename="../../playground/app/autosaver.py" />
      <source>The app keeps trying.</source>
      <translation>La aplicación sigue intentándolo.</translation>
    </message>
    <message>
      <location filename="../../playground/app/chains.py" />
      <source>Load a model first: a chain is copied for one model's tokens.</source>
      <translation>Carga antes un modelo: la cadena se copia para los tokens de un modelo concreto.</translation>
    </message>
    <message>
      <location filename="../../playground/app/chains.py" />
      <source>Paste flags</source>
      <translation>Pegar opciones</translation>
    </message>
    <message>
      <location filename="../../playground/app/comparing.py" />
      <source>Open a sample</source>
      <translation>Abrir una muestra</translation>
    </message>
    <message>
      <location filename="../../playground/app/generating/inspector.py" />
      <source>Stopped before the model had read it all. Step goes on.</source>
      <translation>Se paró antes de que el modelo lo leyera todo. Pulsa Paso para seguir.</translation>
    </message>
    <message>
      <location filename="../../playground/app/generating/runs.py" />
      <source>Branch</source>
      <translation>Crear rama</translation>
    </message>
    <message>
      <location filename="../../playground/app/generating/runs.py" />
      <source>Back</source>
      <translation>Atrás</translation>
    </message>
    <message>
      <location filename="../../playground/app/generating/runs.py" />
      <source>Restore a chain</source>
      <translation>Restaurar una cadena</translation>
    </message>
    <message>
      <location filename="../../playground/app/generating/runs.py" />
      <source>Go to a branch</source>
      <translation>Ir a una rama</translation>
    </message>
    <message>
      <location filename="../../playground/app/generating/runs.py" />
      <source>Generate</source>
      <translation>Generar</translation>
    </message>
    <message>
      <location filename="../../playground/app/generating/runs.py" />
      <source>Step</source>
      <translation>Paso</translation>
    </message>
    <message>
      <location filename="../../playground/app/generating/runs.py" />
      <source>Continue</source>
      <translation>Seguir</translation>
    </message>
    <message>
      <location filename="../../playground/app/languages.py" />
      <source>Text: the Universal Declaration of Human Rights, in the UN's translations.</source>
      <translation>Texto: la Declaración Universal de Derechos Humanos, en las traducciones de la ONU.</translation>
    </message>
    <message>
      <location filename="../../playground/app/languages.py" />
      <source>The story that comes with the app is model-written and model-translated.</source>
      <translation>El cuento que viene con la aplicación lo escribió y lo tradujo un modelo.</translation>
    </message>
    <message>
      <location filename="../../playground/app/model_arrivals.py" />
      <source>{file} now holds another model. To go on with the old one, put its file back.</source>
      <translation>{file} contiene ahora otro modelo. Para seguir con el anterior, vuelve a poner su archivo.</translation>
    </message>
    <message>
      <location filename="../../playground/app/model_arrivals.py" />
      <source>{name} comes with sampler settings of its own.</source>
      <translation>{name} trae sus propios ajustes de muestreo.</translation>
    </message>
    <message>
      <location filename="../../playground/app/model_arrivals.py" />
      <source>Use a preset</source>
      <translation>Usar una receta</translation>
    </message>
    <message>
      <location filename="../../playground/app/model_arrivals.py" />
      <source>Load it again</source>
      <translation>Cargarlo de nuevo</translation>
    </message>
    <message>
      <location filename="../../playground/app/model_arrivals.py" />
      <source>The GPU failed, so the CPU is used.</source>
      <translation>La GPU ha fallado, así que se usa la CPU.</translation>
    </message>
    <message>
      <location filename="../../playground/app/model_arrivals.py" />
      <source>Use them</source>
      <translation>Usarlos</translation>
    </message>
    <message>
      <location filename="../../playground/app/models/loader.py" />
      <source>Use this computer alone</source>
      <translation>Usar solo este equipo</translation>
    </message>
    <message>
      <location filename="../../playground/app/models/loader.py" />
      <source>Cancelled. The token view works without a model.</source>
      <translation>Cancelado. La vista de tokens funciona sin modelo.</translation>
    </message>
    <message>
      <location filename="../../playground/app/models/loader.py" />
      <source>Get it ({size:bytes})</source>
      <translation>Descargarlo ({size:bytes})</translation>
    </message>
    <message>
      <location filename="../../playground/app/models/loader.py" />
      <source>Use {name}</source>
      <translation>Usar {name}</translation>
    </message>
    <message>
      <location filename="../../playground/app/models/loader.py" />
      <source>Choose a model</source>
      <translation>Elige un modelo</translation>
    </message>
    <message>
      <location filename="../../playground/app/models/loader.py" />
      <source>Go on</source>
      <translation>Seguir</translation>
    </message>
    <message>
      <location filename="../../playground/app/models/loader.py" />
      <source>{name} is on its way. Try again in a moment.</source>
      <translation>{name} está en camino. Vuelve a probar en un momento.</translation>
    </message>
    <message>
      <location filename="../../playground/app/models/loader.py" />
      <source>{name} was not loaded.</source>
      <translation>No se cargó {name}.</translation>
    </message>
    <message>
      <location filename="../../playground/app/models/loader.py" />
      <source>Try again</source>
      <translation>Reintentar</translation>
    </message>
    <message>
      <location filename="../../playground/app/models/loader.py" />
      <source>Load anyway</source>
      <translation>Cargar igualmente</translation>
    </message>
    <message>
      <location filename="../../playground/app/models/loader.py" />
      <source>{gone} is no longer there. Using {name}.</source>
      <translation>{gone} ya no está. Se usa {name}.</translation>
    </message>
    <message>
      <location filename="../../playground/app/models/loader.py" />
      <source>Go on with the CPU</source>
      <translation>Seguir con la CPU</translation>
    </message>
    <message>
      <location filename="../../playground/app/preferences.py" />
      <source>The presets cannot be saved in {path}.</source>
      <translation>No se pueden guardar las recetas en {path}.</translation>
    </message>
    <message>
      <location filename="../../playground/app/talk/check.py" />
      <source>Ready: every scene replays, and can go on live with no network.</source>
      <translation>Todo listo: cada escena se reproduce y puede seguir en vivo, sin red.</translation>
    </message>
    <message>
      <location filename="../../playground/app/talk/check.py" />
      <source>Not all of it fits on these scenes: {scenes}.</source>
      <translation>No cabe todo en estas escenas: {scenes}.</translation>
    </message>
    <message>
      <location filename="../../playground/app/talk/check.py" />
      <source>Scene {number} does not replay. {why}</source>
      <translation>La escena {number} no se puede reproducir. {why}</translation>
    </message>
    <message>
      <location filename="../../playground/app/talk/check.py" />
      <source>{name} is not on this computer. These scenes replay, but cannot go on live: {scenes}.</source>
      <translation>{name} no está en este equipo. Estas escenas se reproducen, pero no pueden seguir en vivo: {scenes}.</translation>
    </message>
    <message>
      <location filename="../../playground/app/talk/check.py" />
      <source>Replayed {done} of {count}…</source>
      <translation>Reproducidas {done} de {count}…</translation>
    </message>
    <message>
      <location filename="../../playground/app/talk/editor.py" />
      <source>Edit a scene</source>
      <translation>Editar una escena</translation>
    </message>
    <message>
      <location filename="../../playground/app/talk/editor.py" />
      <source>Move a scene</source>
      <translation>Mover una escena</translation>
    </message>
    <message>
      <location filename="../../playground/app/talk/editor.py" />
      <source>Capture a scene</source>
      <translation>Capturar una escena</translation>
    </message>
    <message>
      <location filename="../../playground/app/talk/editor.py" />
      <source>Add a text slide</source>
      <translation>Añadir una diapositiva de texto</translation>
    </message>
    <message>
      <location filename="../../playground/app/talk/editor.py" />
      <source>Duplicate a scene</source>
      <translation>Duplicar una escena</translation>
    </message>
    <message>
      <location filename="../../playground/app/talk/editor.py" />
      <source>Update the scene</source>
      <translation>Actualizar la escena</translation>
    </message>
    <message>
      <location filename="../../playground/app/talk/editor.py" />
      <source>Delete a scene</source>
      <translation>Eliminar una escena</translation>
    </message>
    <message>
      <location filename="../../playground/app/talk/editor.py" />
      <source>Deleted the scene. Undo brings it back.</source>
      <translation>Escena eliminada. Deshacer la recupera.</translation>
    </message>
    <message>
      <location filename="../../playground/app/talk/editor.py" />
      <source>A file holds at most {limit} scenes.</source>
      <translation>Un archivo admite {limit} escenas como máximo.</translation>
    </message>
    <message>
      <location filename="../../playground/app/talk/editor.py" />
      <source>Load a model first: this scene records its numbers.</source>
      <translation>Carga antes un modelo: esta escena graba sus números.</translation>
    </message>
    <message>
      <location filename="../../playground/app/talk/files.py" />
      <source>Untitled</source>
      <translation>Sin título</translation>
    </message>
    <message>
      <location filename="../../playground/app/talk/files.py" />
      <source>Press Present to fill the screen, then → to go through the tour.</source>
      <translation>Pulsa Presentar para llenar la pantalla, y luego → para avanzar por el recorrido.</translation>
    </message>
    <message>
      <location filename="../../playground/app/talk/files.py" />
      <source>The scenes of “{name}” have changes that are not saved.</source>
      <translation>Las escenas de «{name}» tienen cambios sin guardar.</translation>
    </message>
    <message>
      <location filename="../../playground/app/talk/files.py" />
      <source>Saved as {name}</source>
      <translation>Guardado como {name}</translation>
    </message>
    <message>
      <location filename="../../playground/app/talk/files.py" />
      <source>Open scenes</source>
      <translation>Abrir escenas</translation>
    </message>
    <message>
      <location filename="../../playground/app/talk/files.py" />
      <source>{name} has changed on disk, or is gone. The scenes here are as you left them.</source>
      <translation>{name} ha cambiado en el disco o ya no está. Las escenas de aquí siguen como las dejaste.</translation>
    </message>
    <message>
      <location filename="../../playground/app/talk/files.py" />
      <source>Save</source>
      <translation>Guardar</translation>
    </message>
    <message>
      <location filename="../../playground/app/talk/files.py" />
      <source>Saving as soon as the scene is recorded…</source>
      <translation>Se guardará en cuanto se grabe la escena…</translation>
    </message>
    <message>
      <location filename="../../playground/app/talk/files.py" />
      <source>Save as…</source>
      <translation>Guardar como…</translation>
    </message>
    <message>
      <location filename="../../playground/app/talk/files.py" />
      <source>Open the file</source>
      <translation>Abrir el archivo</translation>
    </message>
    <message>
      <location filename="../../playground/app/talk/files.py" />
      <source>Replace it</source>
      <translation>Reemplazarlo</translation>
    </message>
    <message>
      <location filename="../../playground/app/talk/files.py" />
      <source>Discard</source>
      <translation>Descartar</translation>
    </message>
    <message>
      <location filename="../../playground/app/talk/left_talks.py" />
      <source>Discard those scenes for good?</source>
      <translation>¿Descartar esas escenas para siempre?</translation>
    </message>
    <message>
      <location filename="../../playground/app/talk/left_talks.py" />
      <source>Another copy of the app left scenes that are not saved: “{name}”, which begins with “{title}” ({count:,} in all).</source>
      <translation>Otra copia de la aplicación dejó escenas sin guardar: «{name}», que empieza con «{title}» ({count:,} en total).</translation>
    </message>
    <message>
      <location filename="../../playground/app/talk/left_talks.py" />
      <source>Cancel</source>
      <translation>Cancelar</translation>
    </message>
    <message>
      <location filename="../../playground/app/talk/left_talks.py" />
      <source>Open them</source>
      <translation>Abrirlas</translation>
    </message>
    <message>
      <location filename="../../playground/app/talk/left_talks.py" />
      <source>Later</source>
      <translation>Más tarde</translation>
    </message>
    <message>
      <location filename="../../playground/app/talk/recorder.py" />
      <source>With this scene, the talk cannot be saved. Undo it, or delete another.</source>
      <translation>Con esta escena, la charla no se puede guardar. Deshazla o elimina otra.</translation>
    </message>
    <message>
      <location filename="../../playground/app/talk/recorder.py" />
      <source>Scene {number} will not replay as it is.</source>
      <translation>La escena {number} no se podrá reproducir tal como está.</translation>
    </message>
    <message>
      <location filename="../../playground/app/talk/recorder.py" />
      <source>Recorded scene {number}</source>
      <translation>Escena {number} grabada</translation>
    </message>
    <message>
      <location filename="../../playground/app/talk/room.py" />
      <source>Take a prompt from the room</source>
      <translation>Tomar un prompt del público</translation>
    </message>
    <message>
      <location filename="../../playground/app/talk/room.py" />
      <source>Show a scene</source>
      <translation>Mostrar una escena</translation>
    </message>
    <message>
      <location filename="../../playground/app/talk/sources.py" />
      <source>It has not been recorded. Show it with its model, and press Update.</source>
      <translation>No se ha grabado. Muéstrala con su modelo y pulsa Actualizar.</translation>
    </message>
    <message>
      <location filename="../../playground/app/talk/viewer.py" />
      <source>Go back to my work</source>
      <translation>Volver a mi trabajo</translation>
    </message>
    <message>
      <location filename="../../playground/app/talk/viewer.py" />
      <source>Make it my work</source>
      <translation>Usarla como mi trabajo</translation>
    </message>
    <message>
      <location filename="../../playground/app/training.py" />
      <source>Cancelled. Press Train to start again.</source>
      <translation>Cancelado. Pulsa Entrenar para empezar de nuevo.</translation>
    </message>
    <message>
      <location filename="../../playground/blobs.py" />
      <source>What was recorded with this scene is damaged.</source>
      <translation>Lo grabado con esta escena está dañado.</translation>
    </message>
    <message>
      <location filename="../../playground/child_process.py" />
      <source>A helper process ended with status {status}.</source>
      <translation>Un proceso auxiliar terminó con el código {status}.</translation>
    </message>
    <message>
      <location filename="../../playground/child_process.py" />
      <source>A helper process ended early. Try again.</source>
      <translation>Un proceso auxiliar terminó antes de tiempo. Inténtalo de nuevo.</translation>
    </message>
    <message>
      <location filename="../../playground/document/carried_tokenizers.py" />
      <source>{name} did not come with this scene.</source>
      <translation>{name} no venía con esta escena.</translation>
    </message>
    <message>
      <location filename="../../playground/document/compare.py" />
      <source>Chains</source>
      <translation>Cadenas</translation>
    </message>
    <message>
      <location filename="../../playground/document/compare.py" />
      <source>Buttons</source>
      <translation>Botones</translation>
    </message>
    <message>
      <location filename="../../playground/document/compare.py" />
      <source>Side by side</source>
      <translation>Lado a lado</translation>
    </message>
    <message>
      <location filename="../../playground/document/compare.py" />
      <source>What moved</source>
      <translation>Qué cambia</translation>
    </message>
    <message>
      <location filename="../../playground/document/compare.py" />
      <source>Many samples</source>
      <translation>Muchas muestras</translation>
    </message>
    <message>
      <location filename="../../playground/document/compare.py" />
      <source>Compare</source>
      <translation>Comparar</translation>
    </message>
    <message>
      <location filename="../../playground/document/compare.py" />
      <source>These two models have different vocabularies, so their tokens cannot be paired. Side by side shows each one's own.</source>
      <translation>Estos dos modelos tienen vocabularios distintos, así que sus tokens no se pueden emparejar. «Lado a lado» muestra los de cada uno.</translation>
    </message>
    <message>
      <location filename="../../playground/document/compare.py" />
      <source>Charts</source>
      <translation>Gráficos</translation>
    </message>
    <message>
      <location filename="../../playground/document/explore.py" />
      <source>Whole answers</source>
      <translation>Respuestas enteras</translation>
    </message>
    <message>
      <location filename="../../playground/document/explore.py" />
      <source>Words that matter</source>
      <translation>Palabras que importan</translation>
    </message>
    <message>
      <location filename="../../playground/document/explore.py" />
      <source>Futures</source>
      <translation>Futuros</translation>
    </message>
    <message>
      <location filename="../../playground/document/explore.py" />
      <source>The slider</source>
      <translation>El deslizador</translation>
    </message>
    <message>
      <location filename="../../playground/document/generate.py" />
      <source>The prompt and its tokens</source>
      <translation>El prompt y sus tokens</translation>
    </message>
    <message>
      <location filename="../../playground/document/generate.py" />
      <source>Output</source>
      <translation>Salida</translation>
    </message>
    <message>
      <location filename="../../playground/document/generate.py" />
      <source>Chart of the candidates</source>
      <translation>Gráfico de los candidatos</translation>
    </message>
    <message>
      <location filename="../../playground/document/generate.py" />
      <source>The draw</source>
      <translation>El sorteo</translation>
    </message>
    <message>
      <location filename="../../playground/document/generate.py" />
      <source>Why not…?</source>
      <translation>¿Por qué no…?</translation>
    </message>
    <message>
      <location filename="../../playground/document/generate.py" />
      <source>Sampler chain</source>
      <translation>Cadena de muestreo</translation>
    </message>
    <message>
      <location filename="../../playground/document/generate.py" />
      <source>The pick and the seed</source>
      <translation>La elección y la semilla</translation>
    </message>
    <message>
      <location filename="../../playground/document/generate.py" />
      <source>Branches</source>
      <translation>Ramas</translation>
    </message>
    <message>
      <location filename="../../playground/document/guess.py" />
      <source>Cut the word</source>
      <translation>Corta la palabra</translation>
    </message>
    <message>
      <location filename="../../playground/document/guess.py" />
      <source>Which costs more</source>
      <translation>Cuál cuesta más</translation>
    </message>
    <message>
      <location filename="../../playground/document/guess.py" />
      <source>Guess</source>
      <translation>Adivinar</translation>
    </message>
    <message>
      <location filename="../../playground/document/guess.py" />
      <source>The next token</source>
      <translation>El siguiente token</translation>
    </message>
    <message>
      <location filename="../../playground/document/inside.py" />
      <source>Vectors</source>
      <translation>Vectores</translation>
    </message>
    <message>
      <location filename="../../playground/document/inside.py" />
      <source>What it does not prove</source>
      <translation>Lo que no demuestra</translation>
    </message>
    <message>
      <location filename="../../playground/document/inside.py" />
      <source>Explore</source>
      <translation>Explorar</translation>
    </message>
    <message>
      <location filename="../../playground/document/inside.py" />
      <source>Layers</source>
      <translation>Capas</translation>
    </message>
    <message>
      <location filename="../../playground/document/inside.py" />
      <source>Attention</source>
      <translation>Atención</translation>
    </message>
    <message>
      <location filename="../../playground/document/inside.py" />
      <source>The map of layers and heads</source>
      <translation>El mapa de capas y cabezas</translation>
    </message>
    <message>
      <location filename="../../playground/document/recording.py" />
      <source>Some steps that it shows are not recorded. Show it with {name} loaded, and press Update. Under XTC, Mirostat or adaptive-p, choose a step among the first {limit:,}.</source>
      <translation>Algunos pasos que muestra no están grabados. Muéstrala con {name} cargado y pulsa Actualizar. Con XTC, Mirostat o adaptive-p, elige un paso entre los primeros {limit:,}.</translation>
    </message>
    <message>
      <location filename="../../playground/document/text.py" />
      <source>Text slide</source>
      <translation>Diapositiva de texto</translation>
    </message>
    <message>
      <location filename="../../playground/document/tokenize.py" />
      <source>Text</source>
      <translation>Texto</translation>
    </message>
    <message>
      <location filename="../../playground/document/tokenize.py" />
      <source>Counts</source>
      <translation>Recuentos</translation>
    </message>
    <message>
      <location filename="../../playground/document/tokenize.py" />
      <source>Tokens</source>
      <translation>Tokens</translation>
    </message>
    <message>
      <location filename="../../playground/document/tokenize.py" />
      <source>Pipeline</source>
      <translation>Proceso</translation>
    </message>
    <message>
      <location filename="../../playground/document/tokenize.py" />
      <source>Languages</source>
      <translation>Idiomas</translation>
    </message>
    <message>
      <location filename="../../playground/document/tokenize.py" />
      <source>Ids to text</source>
      <translation>Ids a texto</translation>
    </message>
    <message>
      <location filename="../../playground/document/tokenize.py" />
      <source>Vocabulary</source>
      <translation>Vocabulario</translation>
    </message>
    <message>
      <location filename="../../playground/document/tokenize.py" />
      <source>Tokenize</source>
      <translation>Tokenizar</translation>
    </message>
    <message>
      <location filename="../../playground/document/tokenize.py" />
      <source>Letters to find</source>
      <translation>Letras que buscar</translation>
    </message>
    <message>
      <location filename="../../playground/document/tokenize.py" />
      <source>Other forms of a word</source>
      <translation>Otras formas de una palabra</translation>
    </message>
    <message>
      <location filename="../../playground/document/tokenize.py" />
      <source>Chart</source>
      <translation>Gráfico</translation>
    </message>
    <message>
      <location filename="../../playground/document/train.py" />
      <source>The corpus and the recipe</source>
      <translation>El corpus y el algoritmo</translation>
    </message>
    <message>
      <location filename="../../playground/document/train.py" />
      <source>Replay</source>
      <translation>Paso a paso</translation>
    </message>
    <message>
      <location filename="../../playground/document/train.py" />
      <source>All three</source>
      <translation>Los tres</translation>
    </message>
    <message>
      <location filename="../../playground/document/train.py" />
      <source>Shrink and roll</source>
      <translation>Reducir y sortear</translation>
    </message>
    <message>
      <location filename="../../playground/document/train.py" />
      <source>tokenizer.json</source>
      <translation>tokenizer.json</translation>
    </message>
    <message>
      <location filename="../../playground/document/train.py" />
      <source>A real vocabulary</source>
      <translation>Vocabulario real</translation>
    </message>
    <message>
      <location filename="../../playground/document/train.py" />
      <source>Train</source>
      <translation>Entrenar</translation>
    </message>
    <message>
      <location filename="../../playground/document/train.py" />
      <source>The test sentence</source>
      <translation>La frase de prueba</translation>
    </message>
    <message>
      <location filename="../../playground/document/train.py" />
      <source>The vocabulary</source>
      <translation>El vocabulario</translation>
    </message>
    <message>
      <location filename="../../playground/errors.py" />
      <source>Something went wrong ({kind}). Your work is kept. See Help → Copy diagnostics.</source>
      <translation>Algo salió mal ({kind}). Tu trabajo se conserva. Ve a Ayuda → Copiar diagnóstico.</translation>
    </message>
    <message>
      <location filename="../../playground/errors.py" />
      <source>Cannot read {path}: {why}.</source>
      <translation>No se puede leer {path}: {why}.</translation>
    </message>
    <message>
      <location filename="../../playground/errors.py" />
      <source>Cannot save {path}: {why}.</source>
      <translation>No se puede guardar {path}: {why}.</translation>
    </message>
    <message>
      <location filename="../../playground/errors.py" />
      <source>Cannot delete {path}: {why}.</source>
      <translation>No se puede eliminar {path}: {why}.</translation>
    </message>
    <message>
      <location filename="../../playground/errors.py" />
      <source>No such file or directory</source>
      <translation>No existe el archivo o la carpeta</translation>
    </message>
    <message>
      <location filename="../../playground/errors.py" />
      <source>Permission denied</source>
      <translation>Permiso denegado</translation>
    </message>
    <message>
      <location filename="../../playground/errors.py" />
      <source>Is a directory</source>
      <translation>Es una carpeta</translation>
    </message>
    <message>
      <location filename="../../playground/errors.py" />
      <source>No space left on device</source>
      <translation>No queda espacio en el dispositivo</translation>
    </message>
    <message>
      <location filename="../../playground/errors.py" />
      <source>Read-only file system</source>
      <translation>Sistema de archivos de solo lectura</translation>
    </message>
    <message>
      <location filename="../../playground/errors.py" />
      <source>Another program has it open</source>
      <translation>Otro programa lo tiene abierto</translation>
    </message>
    <message>
      <location filename="../../playground/exploring/answers.py" />
      <source>With this answer the text is {over:,} tokens longer than the context of {size:,}.</source>
      <translation>Con esta respuesta el texto supera en {over:,} tokens el contexto de {size:,}.</translation>
    </message>
    <message>
      <location filename="../../playground/exploring/answers.py" />
      <source>An empty answer has no chance to work out.</source>
      <translation>Una respuesta vacía no tiene probabilidad que calcular.</translation>
    </message>
    <message>
      <location filename="../../playground/exploring/futures.py" />
      <source>{stage} depends on earlier draws, so this chain has no one tree. Switch it off, or choose the model.</source>
      <translation>{stage} depende de los sorteos anteriores, así que esta cadena no tiene un único árbol. Desactívala o elige el modelo.</translation>
    </message>
    <message>
      <location filename="../../playground/exploring/omissions.py" />
      <source>The prompt has no word to leave out.</source>
      <translation>El prompt no tiene ninguna palabra que quitar.</translation>
    </message>
    <message>
      <location filename="../../playground/generation/engine.py" />
      <source>The prompt is empty. Type something for the model to go on from.</source>
      <translation>El prompt está vacío. Escribe algo para que el modelo lo continúe.</translation>
    </message>
    <message>
      <location filename="../../playground/generation/engine.py" />
      <source>The prompt has {count:,} tokens. The context holds {context:,}, and the output needs at least one of them. Shorten the prompt by {over:,}.</source>
      <translation>El prompt tiene {count:,} tokens. En el contexto caben {context:,} y la salida necesita al menos uno. Quita {over:,} del prompt.</translation>
    </message>
    <message>
      <location filename="../../playground/generation/live.py" />
      <source>The context of {size:,} tokens is full.</source>
      <translation>El contexto de {size:,} tokens está lleno.</translation>
    </message>
    <message>
      <location filename="../../playground/generation/replay.py" />
      <source>The recording ends here. Going on needs {name}.</source>
      <translation>La grabación acaba aquí. Para seguir hace falta {name}.</translation>
    </message>
    <message>
      <location filename="../../playground/llama/embeddings.py" />
      <source>{name} changed while it was being read.</source>
      <translation>{name} cambió mientras se leía.</translation>
    </message>
    <message>
      <location filename="../../playground/llama/grammar.py" />
      <source>The output so far breaks this grammar.</source>
      <translation>La salida escrita hasta ahora no cumple esta gramática.</translation>
    </message>
    <message>
      <location filename="../../playground/llama/grammar.py" />
      <source>Not a valid grammar: {why}</source>
      <translation>La gramática no es válida: {why}</translation>
    </message>
    <message>
      <location filename="../../playground/llama/grammar.py" />
      <source>llama.cpp cannot follow this grammar here: it crashed, or took over {seconds:g} s. Make the rules less ambiguous.</source>
      <translation>llama.cpp no puede seguir esta gramática aquí: falló o tardó más de {seconds:g} s. Haz las reglas menos ambiguas.</translation>
    </message>
    <message>
      <location filename="../../playground/llama/library.py" />
      <source>{name} is not a GGUF model file.</source>
      <translation>{name} no es un archivo de modelo GGUF.</translation>
    </message>
    <message>
      <location filename="../../playground/llama/library.py" />
      <source>{name} is cut short or damaged. Get the file again.</source>
      <translation>{name} está incompleto o dañado. Vuelve a obtener el archivo.</translation>
    </message>
    <message>
      <location filename="../../playground/llama/library.py" />
      <source>llama.cpp cannot load {name}: {why}</source>
      <translation>llama.cpp no puede cargar {name}: {why}</translation>
    </message>
    <message>
      <location filename="../../playground/llama/library.py" />
      <source>There is no file at {path}.</source>
      <translation>No hay ningún archivo en {path}.</translation>
    </message>
    <message>
      <location filename="../../playground/llama/library.py" />
      <source>{name} is a Git LFS pointer, not the model. Download the file itself.</source>
      <translation>{name} es un puntero de Git LFS, no el modelo. Descarga el archivo real.</translation>
    </message>
    <message>
      <location filename="../../playground/llama/library.py" />
      <source>{name} is a web page, not a model. Download the file itself.</source>
      <translation>{name} es una página web, no un modelo. Descarga el archivo real.</translation>
    </message>
    <message>
      <location filename="../../playground/llama/model.py" />
      <source>llama.cpp cannot make room for {length:,} tokens: {why}</source>
      <translation>llama.cpp no puede reservar espacio para {length:,} tokens: {why}</translation>
    </message>
    <message>
      <location filename="../../playground/llama/model.py" />
      <source>llama.cpp could not evaluate the tokens (code {code}).</source>
      <translation>llama.cpp no pudo evaluar los tokens (código {code}).</translation>
    </message>
    <message>
      <location filename="../../playground/llama/model.py" />
      <source>The model gave numbers that are not finite. Its file may be damaged.</source>
      <translation>El modelo dio números que no son finitos. Su archivo puede estar dañado.</translation>
    </message>
    <message>
      <location filename="../../playground/llama/rpc.py" />
      <source>Nothing answers at {address}. Start “token-playground lend” on that machine, and the tunnel to it.</source>
      <translation>Nada responde en {address}. Inicia «token-playground lend» en ese equipo y abre el túnel hasta él.</translation>
    </message>
    <message>
      <location filename="../../playground/llama/rpc.py" />
      <source>{address} runs another version of llama.cpp, or another program. Use the same release of Token Playground on both machines.</source>
      <translation>{address} usa otra versión de llama.cpp, u otro programa. Usa la misma versión de Token Playground en los dos equipos.</translation>
    </message>
    <message>
      <location filename="../../playground/llama/rpc.py" />
      <source>This build of llama.cpp cannot use other machines. Build it with -DGGML_RPC=ON.</source>
      <translation>Esta compilación de llama.cpp no puede usar otros equipos. Compílala con -DGGML_RPC=ON.</translation>
    </message>
    <message>
      <location filename="../../playground/llama/samplers.py" />
      <source>llama.cpp refuses these values for {name}.</source>
      <translation>llama.cpp rechaza estos valores para {name}.</translation>
    </message>
    <message>
      <location filename="../../playground/llama/templates.py" />
      <source>llama.cpp's built-in templates cannot take a NUL character.</source>
      <translation>Las plantillas integradas de llama.cpp no admiten el carácter NUL.</translation>
    </message>
    <message>
      <location filename="../../playground/llama/templates.py" />
      <source>llama.cpp has no template {name}.</source>
      <translation>llama.cpp no tiene la plantilla {name}.</translation>
    </message>
    <message>
      <location filename="../../playground/llama/vocabulary.py" />
      <source>{name} does not say how its text is split, so its tokens and their probabilities may be wrong. Get a newer copy of the file.</source>
      <translation>{name} no indica cómo se divide su texto, así que sus tokens y sus probabilidades pueden ser erróneos. Consigue una copia más reciente del archivo.</translation>
    </message>
    <message>
      <location filename="../../playground/llama/vocabulary.py" />
      <source>{name} has no tokenizer.</source>
      <translation>{name} no tiene tokenizador.</translation>
    </message>
    <message>
      <location filename="../../playground/llama/vocabulary.py" />
      <source>This tokenizer takes at most {limit:,} spaces, or characters without a space, in a row.</source>
      <translation>Este tokenizador admite como máximo {limit:,} espacios seguidos, u otros tantos caracteres sin un espacio.</translation>
    </message>
    <message>
      <location filename="../../playground/llama/vocabulary.py" />
      <source>{name} has no token with id {id}.</source>
      <translation>{name} no tiene ningún token con el id {id}.</translation>
    </message>
    <message>
      <location filename="../../playground/models/chat_layout.py" />
      <source>The chat template leaves out the system message. Remove it, or choose one of llama.cpp's templates.</source>
      <translation>La plantilla de chat omite el mensaje de sistema. Quítalo o elige una de las plantillas de llama.cpp.</translation>
    </message>
    <message>
      <location filename="../../playground/models/chat_layout.py" />
      <source>The chat template leaves out message {number}. Remove it, or choose one of llama.cpp's templates.</source>
      <translation>La plantilla de chat omite el mensaje {number}. Quítalo o elige una de las plantillas de llama.cpp.</translation>
    </message>
    <message>
      <location filename="../../playground/models/chat_template.py" />
      <source>{name} has no chat template. Use Text, or choose one of llama.cpp's templates.</source>
      <translation>{name} no tiene plantilla de chat. Usa Texto o elige una plantilla de llama.cpp.</translation>
    </message>
    <message>
      <location filename="../../playground/models/chat_template.py" />
      <source>The chat template refuses this chat: {why}</source>
      <translation>La plantilla de chat rechaza este chat: {why}</translation>
    </message>
    <message>
      <location filename="../../playground/models/chat_template.py" />
      <source>The model's chat template is broken: {why}</source>
      <translation>La plantilla de chat del modelo tiene errores: {why}</translation>
    </message>
    <message>
      <location filename="../../playground/models/fetching.py" />
      <source>Cannot save {name} in {folder}: {why}.</source>
      <translation>No se puede guardar {name} en {folder}: {why}.</translation>
    </message>
    <message>
      <location filename="../../playground/models/fetching.py" />
      <source>The app did not download {name}, so it leaves it alone.</source>
      <translation>La aplicación no descargó {name}, así que no lo toca.</translation>
    </message>
    <message>
      <location filename="../../playground/models/fetching.py" />
      <source>{name} needs {needed:,.0f} MB of disk space, and {folder} has {free:,.0f} MB free.</source>
      <translation>{name} necesita {needed:,.0f} MB de disco y {folder} tiene {free:,.0f} MB libres.</translation>
    </message>
    <message>
      <location filename="../../playground/models/finding.py" />
      <source>{name} is in a layout that only Ollama reads. Get a GGUF of this model from Hugging Face instead. ({why})</source>
      <translation>{name} tiene un formato que solo lee Ollama. Descarga de Hugging Face un GGUF de este modelo. ({why})</translation>
    </message>
    <message>
      <location filename="../../playground/models/finding.py" />
      <source>Opened before</source>
      <translation>Abierto antes</translation>
    </message>
    <message>
      <location filename="../../playground/models/finding.py" />
      <source>{name} makes llama.cpp crash.</source>
      <translation>{name} hace fallar a llama.cpp.</translation>
    </message>
    <message>
      <location filename="../../playground/models/fitting.py" />
      <source>{name} needs about {needed:.1f} GB of memory with a context of {context:,} tokens, and {free:.1f} GB is free.</source>
      <translation>{name} necesita unos {needed:.1f} GB de memoria con un contexto de {context:,} tokens, y hay {free:.1f} GB libres.</translation>
    </message>
    <message>
      <location filename="../../playground/models/hosted.py" />
      <source>Vectors are not available for this model: its table cannot be read.</source>
      <translation>Los vectores no están disponibles para este modelo: no se puede leer su tabla.</translation>
    </message>
    <message>
      <location filename="../../playground/models/hub.py" />
      <source>The hub has no {name}, or it is private.</source>
      <translation>{name} no está en el hub, o es privado.</translation>
    </message>
    <message>
      <location filename="../../playground/models/hub.py" />
      <source>{name} is gated: accept its terms on the hub, and set HF_TOKEN to your token.</source>
      <translation>{name} es de acceso restringido: acepta sus condiciones en el hub y pon tu token de acceso en HF_TOKEN.</translation>
    </message>
    <message>
      <location filename="../../playground/models/hub.py" />
      <source>Could not get {name} from the hub. Check the connection and try again. ({why})</source>
      <translation>No se pudo obtener {name} del hub. Revisa la conexión e inténtalo de nuevo. ({why})</translation>
    </message>
    <message>
      <location filename="../../playground/models/importing.py" />
      <source>The files of {name} are damaged or not as expected: {why}</source>
      <translation>Los archivos de {name} están dañados o no son los esperados: {why}</translation>
    </message>
    <message>
      <location filename="../../playground/models/importing.py" />
      <source>The import of {name} was dropped: its tokenizer cuts text differently from the original.</source>
      <translation>Se descartó la importación de {name}: su tokenizador no corta el texto igual que el original.</translation>
    </message>
    <message>
      <location filename="../../playground/models/insides.py" />
      <source>The layers are not available for this model: read this way, its last layer does not give its real probabilities.</source>
      <translation>Las capas no están disponibles para este modelo: leída así, su última capa no da sus probabilidades reales.</translation>
    </message>
    <message>
      <location filename="../../playground/models/insides.py" />
      <source>Attention is not available for this model: it has none that can be read.</source>
      <translation>La atención no está disponible para este modelo: no tiene ninguna que se pueda leer.</translation>
    </message>
    <message>
      <location filename="../../playground/models/links.py" />
      <source>Paste a link to a model on huggingface.co, or its id as owner/name.</source>
      <translation>Pega un enlace a un modelo de huggingface.co, o su id como autor/nombre.</translation>
    </message>
    <message>
      <location filename="../../playground/models/links.py" />
      <source>There is no GGUF model at that link. Look for a repository named like {name}-GGUF.</source>
      <translation>No hay ningún modelo GGUF en ese enlace. Busca un repositorio con un nombre como {name}-GGUF.</translation>
    </message>
    <message>
      <location filename="../../playground/models/loading.py" />
      <source>{name} makes llama.cpp crash, so it was not loaded. The file is damaged, or too new for this version.</source>
      <translation>{name} hace fallar a llama.cpp, así que no se cargó. El archivo está dañado o es demasiado nuevo para esta versión.</translation>
    </message>
    <message>
      <location filename="../../playground/models/loading.py" />
      <source>{address} does not answer in time. It serves one program at a time.</source>
      <translation>{address} no responde a tiempo. Solo atiende a un programa a la vez.</translation>
    </message>
    <message>
      <location filename="../../playground/models/loading.py" />
      <source>Another machine went silent while {name} was being loaded.</source>
      <translation>Otro equipo dejó de responder mientras se cargaba {name}.</translation>
    </message>
    <message>
      <location filename="../../playground/models/model.py" />
      <source>{name} was closed to make room for another model.</source>
      <translation>Se cerró {name} para hacer sitio a otro modelo.</translation>
    </message>
    <message>
      <location filename="../../playground/models/model.py" />
      <source>{name} has stopped: it crashed, or memory ran out.</source>
      <translation>{name} se ha detenido: falló o se agotó la memoria.</translation>
    </message>
    <message>
      <location filename="../../playground/models/model.py" />
      <source>{name} has stopped: its file was changed or removed.</source>
      <translation>{name} se ha detenido: su archivo cambió o desapareció.</translation>
    </message>
    <message>
      <location filename="../../playground/models/model.py" />
      <source>{name} has stopped: another machine went silent.</source>
      <translation>{name} se ha detenido: otro equipo dejó de responder.</translation>
    </message>
    <message>
      <location filename="../../playground/models/model.py" />
      <source>{name} has stopped: {gpu} failed.</source>
      <translation>{name} se ha detenido: {gpu} ha fallado.</translation>
    </message>
    <message>
      <location filename="../../playground/models/reading.py" />
      <source>This template rewrites messages, so a marker typed in one cannot be kept as text. Remove the marker, or use Text.</source>
      <translation>Esta plantilla reescribe los mensajes, así que un marcador escrito en uno no puede quedar como texto. Quita el marcador o usa Texto.</translation>
    </message>
    <message>
      <location filename="../../playground/models/servers.py" />
      <source>Cannot listen on port {port}. Is another program using it?</source>
      <translation>No se puede escuchar en el puerto {port}. ¿Lo usa otro programa?</translation>
    </message>
    <message>
      <location filename="../../playground/models/servers.py" />
      <source>llama.cpp can use at most {limit} other machines.</source>
      <translation>llama.cpp puede usar como mucho otros {limit} equipos.</translation>
    </message>
    <message>
      <location filename="../../playground/models/servers.py" />
      <source>{text} is not an address such as localhost:50052.</source>
      <translation>{text} no es una dirección como localhost:50052.</translation>
    </message>
    <message>
      <location filename="../../playground/models/summary.py" />
      <source>{name} does not predict the next token: it is an embedding model or another kind.</source>
      <translation>{name} no predice el siguiente token: es un modelo de embeddings o de otro tipo.</translation>
    </message>
    <message>
      <location filename="../../playground/models/summary.py" />
      <source>{name} is a projector or an adapter, not a model.</source>
      <translation>{name} es un proyector o un adaptador, no un modelo.</translation>
    </message>
    <message>
      <location filename="../../playground/models/summary.py" />
      <source>{name} holds a vocabulary but no model weights.</source>
      <translation>{name} contiene un vocabulario, pero no los pesos de un modelo.</translation>
    </message>
    <message>
      <location filename="../../playground/models/summary.py" />
      <source>This model comes in {parts} files, and {name} is missing.</source>
      <translation>Este modelo viene en {parts} archivos y falta {name}.</translation>
    </message>
    <message>
      <location filename="../../playground/models/tokenizer_names.py" />
      <source>{name} is not a file or folder, a tiktoken encoding or model such as o200k_base or gpt-4, a Hugging Face link or id, characters or words.</source>
      <translation>{name} no es un archivo ni una carpeta, una codificación o un modelo de tiktoken como o200k_base o gpt-4, un enlace o id de Hugging Face, characters ni words.</translation>
    </message>
    <message>
      <location filename="../../playground/models/tokenizer_names.py" />
      <source>There is no tokenizer in {name} on the hub.</source>
      <translation>No hay ningún tokenizador en {name}, en Hugging Face.</translation>
    </message>
    <message>
      <location filename="../../playground/sampling/chain.py" />
      <source>There is no stage {name!r}. The stages are {known}.</source>
      <translation>No existe la etapa {name!r}. Las etapas son {known}.</translation>
    </message>
    <message>
      <location filename="../../playground/sampling/chain.py" />
      <source>A chain takes at most {limit} stages.</source>
      <translation>Una cadena admite como máximo {limit} etapas.</translation>
    </message>
    <message>
      <location filename="../../playground/sampling/chain.py" />
      <source>A chain must end in a stage that picks.</source>
      <translation>Una cadena debe terminar en una etapa que elija.</translation>
    </message>
    <message>
      <location filename="../../playground/sampling/chain.py" />
      <source>Two stages of the chain have the same key.</source>
      <translation>Dos etapas de la cadena tienen la misma clave.</translation>
    </message>
    <message>
      <location filename="../../playground/sampling/chain.py" />
      <source>{stage} has no parameter {name}.</source>
      <translation>{stage} no tiene el parámetro {name}.</translation>
    </message>
    <message>
      <location filename="../../playground/sampling/flags.py" />
      <source>llama.cpp's programs first cut the tokens that this model bans. Put {stage} at the top of the chain.</source>
      <translation>Los programas de llama.cpp descartan primero los tokens que este modelo veta. Pon {stage} al principio de la cadena.</translation>
    </message>
    <message>
      <location filename="../../playground/sampling/flags.py" />
      <source>There are no llama.cpp sampling flags here, such as --top-k 40.</source>
      <translation>Aquí no hay opciones de muestreo de llama.cpp, como --top-k 40.</translation>
    </message>
    <message>
      <location filename="../../playground/sampling/flags.py" />
      <source>--mirostat takes 0, 1 or 2.</source>
      <translation>--mirostat admite 0, 1 o 2.</translation>
    </message>
    <message>
      <location filename="../../playground/sampling/flags.py" />
      <source>A DRY breaker cannot hold a space.</source>
      <translation>Un separador de DRY no puede contener espacios.</translation>
    </message>
    <message>
      <location filename="../../playground/sampling/flags.py" />
      <source>llama.cpp's programs draw first and turn to the grammar only if it rejects the pick, which gives other tokens than this chain. Copy it as Python or C.</source>
      <translation>Los programas de llama.cpp sortean primero y solo aplican la gramática si esta rechaza el token elegido, lo que da tokens distintos a los de esta cadena. Cópiala como Python o C.</translation>
    </message>
    <message>
      <location filename="../../playground/sampling/flags.py" />
      <source>llama.cpp's programs cannot put {stage} at that place in a chain.</source>
      <translation>Los programas de llama.cpp no pueden poner {stage} en ese lugar de la cadena.</translation>
    </message>
    <message>
      <location filename="../../playground/sampling/flags.py" />
      <source>llama.cpp's programs allow only a temperature before Mirostat.</source>
      <translation>Los programas de llama.cpp solo permiten una temperatura antes de Mirostat.</translation>
    </message>
    <message>
      <location filename="../../playground/sampling/flags.py" />
      <source>llama.cpp's programs hold one setting for {stage}, and this chain needs two.</source>
      <translation>Los programas de llama.cpp guardan un solo ajuste para {stage}, y esta cadena necesita dos.</translation>
    </message>
    <message>
      <location filename="../../playground/sampling/flags.py" />
      <source>{name} -1 once meant the whole context, and llama.cpp no longer takes it. Put a number of tokens in its place.</source>
      <translation>{name} -1 significaba todo el contexto, y llama.cpp ya no lo acepta. Pon en su lugar un número de tokens.</translation>
    </message>
    <message>
      <location filename="../../playground/sampling/flags.py" />
      <source>{flag} names an unknown sampler, {name!r}.</source>
      <translation>{flag} nombra un muestreador desconocido, {name!r}.</translation>
    </message>
    <message>
      <location filename="../../playground/sampling/kinds.py" />
      <source>{name} takes a whole number from {low:,} to {high:,}.</source>
      <translation>{name} admite un número entero de {low:,} a {high:,}.</translation>
    </message>
    <message>
      <location filename="../../playground/sampling/kinds.py" />
      <source>{name} takes a number from {low:,} to {high:,}.</source>
      <translation>{name} admite un número de {low:,} a {high:,}.</translation>
    </message>
    <message>
      <location filename="../../playground/sampling/native_faults.py" />
      <source>After {earlier}, llama.cpp's own chain takes the candidates to be still in order once {stage} has changed them, and picks wrongly. Move {stage} to the top first.</source>
      <translation>Tras {earlier}, la cadena propia de llama.cpp supone que los candidatos siguen en orden aunque {stage} los haya cambiado, y elige mal. Mueve antes {stage} al principio.</translation>
    </message>
    <message>
      <location filename="../../playground/sampling/native_faults.py" />
      <source>In llama.cpp's own chain, {stage} still counts the tokens that {earlier} rules out, and so can pick other tokens. Put a Min-p between them.</source>
      <translation>En la cadena propia de llama.cpp, {stage} sigue contando los tokens que {earlier} descarta, y puede elegir otros tokens. Pon un Min-p entre ambos.</translation>
    </message>
    <message>
      <location filename="../../playground/sampling/native_faults.py" />
      <source>After {earlier}, a token's chance can round to 0. In llama.cpp's own chain, {stage} then goes wrong and picks other tokens. Put a Min-p between them.</source>
      <translation>Tras {earlier}, la probabilidad de un token puede redondearse a 0. En la cadena propia de llama.cpp, {stage} falla entonces y elige otros tokens. Pon un Min-p entre ambos.</translation>
    </message>
    <message>
      <location filename="../../playground/sampling/native_faults.py" />
      <source>After {earlier}, the logits can be too large for llama.cpp's own chain to sort, and {stage} then picks wrongly. Choose a higher temperature.</source>
      <translation>Tras {earlier}, los logits pueden ser demasiado grandes para que la cadena propia de llama.cpp los ordene, y {stage} elige mal. Elige una temperatura más alta.</translation>
    </message>
    <message>
      <location filename="../../playground/sampling/native_faults.py" />
      <source>Here {stage} can come so near 0 that the logits overflow in llama.cpp's own chain. Keep its range below its middle.</source>
      <translation>Aquí {stage} puede acercarse tanto a 0 que los logits se desbordan en la cadena propia de llama.cpp. Mantén su margen por debajo de su centro.</translation>
    </message>
    <message>
      <location filename="../../playground/sampling/notation.py" />
      <source>A logit bias is a token id and an amount up to +100, such as 504+2 or 504-inf, not {text!r}.</source>
      <translation>Un sesgo de logit es un id de token y una cantidad de hasta +100, como 504+2 o 504-inf, no {text!r}.</translation>
    </message>
    <message>
      <location filename="../../playground/sampling/notation.py" />
      <source>{name} is not Unicode. Save it as UTF-8.</source>
      <translation>{name} no es Unicode. Guárdalo como UTF-8.</translation>
    </message>
    <message>
      <location filename="../../playground/sampling/notation.py" />
      <source>{name} is empty.</source>
      <translation>{name} está vacío.</translation>
    </message>
    <message>
      <location filename="../../playground/sampling/notation.py" />
      <source>{name} takes a number, not {text!r}.</source>
      <translation>{name} admite un número, no {text!r}.</translation>
    </message>
    <message>
      <location filename="../../playground/sampling/notation.py" />
      <source>The text of {stage} is not UTF-8.</source>
      <translation>El texto de {stage} no es UTF-8.</translation>
    </message>
    <message>
      <location filename="../../playground/sampling/notation.py" />
      <source>{name} takes no value.</source>
      <translation>{name} no admite ningún valor.</translation>
    </message>
    <message>
      <location filename="../../playground/sampling/pasted.py" />
      <source>logit_bias takes pairs of a token's id and an amount.</source>
      <translation>logit_bias lleva pares con el id de un token y una cantidad.</translation>
    </message>
    <message>
      <location filename="../../playground/sampling/pasted.py" />
      <source>There is no stage for {flag}. Remove it and paste again.</source>
      <translation>No hay ninguna etapa para {flag}. Quita esa opción y vuelve a pegar.</translation>
    </message>
    <message>
      <location filename="../../playground/sampling/pasted.py" />
      <source>This JSON cannot be read: {why}.</source>
      <translation>No se puede leer este JSON: {why}.</translation>
    </message>
    <message>
      <location filename="../../playground/sampling/pasted.py" />
      <source>These flags have a quotation mark that is not closed.</source>
      <translation>Estas opciones tienen unas comillas sin cerrar.</translation>
    </message>
    <message>
      <location filename="../../playground/sampling/pasted.py" />
      <source>{flag} has no value.</source>
      <translation>{flag} no tiene valor.</translation>
    </message>
    <message>
      <location filename="../../playground/sampling/runner.py" />
      <source>{stage} leaves no token to pick.</source>
      <translation>{stage} no deja ningún token para elegir.</translation>
    </message>
    <message>
      <location filename="../../playground/sampling/runner.py" />
      <source>{stage} rejects all that the stages before it left ({count:,}), so no token can be picked. Move it up the chain.</source>
      <translation>{stage} rechaza todo lo que dejaron las etapas anteriores ({count:,}), así que no se puede elegir ningún token. Sube esta etapa en la cadena.</translation>
    </message>
    <message>
      <location filename="../../playground/sampling/runner.py" />
      <source>These values make the logits overflow. Choose milder ones.</source>
      <translation>Estos valores desbordan los logits. Elige otros más moderados.</translation>
    </message>
    <message>
      <location filename="../../playground/sampling/runner.py" />
      <source>The grammar does not allow {token} here. Switch it off to force this token.</source>
      <translation>La gramática no permite {token} aquí. Desactívala para forzar este token.</translation>
    </message>
    <message>
      <location filename="../../playground/sampling/stage_texts.py" />
      <source>A grammar takes at most {limit:,} characters.</source>
      <translation>Una gramática admite como máximo {limit:,} caracteres.</translation>
    </message>
    <message>
      <location filename="../../playground/sampling/stage_texts.py" />
      <source>“{text}” is {count} tokens ({pieces}). Name one of them.</source>
      <translation>«{text}» son {count} tokens ({pieces}). Indica uno de ellos.</translation>
    </message>
    <message>
      <location filename="../../playground/storage/autosave.py" />
      <source>Your work cannot be saved in {folder}: {why}.</source>
      <translation>No se puede guardar tu trabajo en {folder}: {why}.</translation>
    </message>
    <message>
      <location filename="../../playground/storage/autosave.py" />
      <source>The last session could not be opened. {why} It is kept as {path}.</source>
      <translation>No se pudo abrir la última sesión. {why} Se conserva como {path}.</translation>
    </message>
    <message>
      <location filename="../../playground/storage/codec.py" />
      <source>{why}</source>
      <translation>{why}</translation>
    </message>
    <message>
      <location filename="../../playground/storage/codec.py" />
      <source>It was saved by a newer version of the app.</source>
      <translation>Se guardó con una versión más reciente de la aplicación.</translation>
    </message>
    <message>
      <location filename="../../playground/storage/codec.py" />
      <source>It is damaged: {why}.</source>
      <translation>El archivo está dañado: {why}.</translation>
    </message>
    <message>
      <location filename="../../playground/storage/scenes_file.py" />
      <source>{name} has changed on disk since it was opened, so it was not saved.</source>
      <translation>{name} ha cambiado en el disco desde que se abrió, así que no se ha guardado.</translation>
    </message>
    <message>
      <location filename="../../playground/storage/scenes_file.py" />
      <source>It names a tokenizer that it does not carry.</source>
      <translation>Nombra un tokenizador que no incluye.</translation>
    </message>
    <message>
      <location filename="../../playground/storage/scenes_file.py" />
      <source>It is over the limit of {limit:g} MB for a file of scenes.</source>
      <translation>Supera el límite de {limit:g} MB de un archivo de escenas.</translation>
    </message>
    <message>
      <location filename="../../playground/storage/scenes_file.py" />
      <source>{name} was not saved. {why}</source>
      <translation>No se guardó {name}. {why}</translation>
    </message>
    <message>
      <location filename="../../playground/storage/scenes_file.py" />
      <source>It is not a scenes file, or it is cut short or damaged.</source>
      <translation>No es un archivo de escenas, o está incompleto o dañado.</translation>
    </message>
    <message>
      <location filename="../../playground/storage/scenes_file.py" />
      <source>{name} cannot be opened. {why}</source>
      <translation>No se puede abrir {name}. {why}</translation>
    </message>
    <message>
      <location filename="../../playground/text_files.py" />
      <source>{name} is a binary file, not text. If it is text, save it as UTF-8.</source>
      <translation>{name} es un archivo binario, no de texto. Si es texto, guárdalo como UTF-8.</translation>
    </message>
    <message>
      <location filename="../../playground/text_files.py" />
      <source>{name} is over the limit of {limit:g} MB.</source>
      <translation>{name} supera el límite de {limit:g} MB.</translation>
    </message>
    <message>
      <location filename="../../playground/text_files.py" />
      <source>{name} is a PDF. Copy its text, and paste that.</source>
      <translation>{name} es un PDF. Copia su texto y pégalo.</translation>
    </message>
    <message>
      <location filename="../../playground/text_files.py" />
      <source>{name} is a Word or other Office file. Save it as plain text, or paste its text.</source>
      <translation>{name} es un archivo de Word o de Office. Guárdalo como texto sin formato, o pega su texto.</translation>
    </message>
    <message>
      <location filename="../../playground/text_files.py" />
      <source>{encoding} is not the name of an encoding.</source>
      <translation>{encoding} no es el nombre de una codificación.</translation>
    </message>
    <message>
      <location filename="../../playground/text_files.py" />
      <source>{name} is not valid {encoding}: see byte {byte:,}, on line {line:,}.</source>
      <translation>{name} no es {encoding} válido: mira el byte {byte:,}, en la línea {line:,}.</translation>
    </message>
    <message>
      <location filename="../../playground/text_files.py" />
      <source>{name} is not valid {encoding}.</source>
      <translation>{name} no es {encoding} válido.</translation>
    </message>
    <message>
      <location filename="../../playground/text_files.py" />
      <source>{name} is not Unicode: see byte {byte:,}, on line {line:,}. It was read as {encoding}, which is a guess.</source>
      <translation>{name} no es Unicode: mira el byte {byte:,}, en la línea {line:,}. Se leyó como {encoding}, que es una suposición.</translation>
    </message>
    <message>
      <location filename="../../playground/text_files.py" />
      <source>{name} is read-only, so it was left as it is.</source>
      <translation>{name} es de solo lectura, así que se ha dejado como estaba.</translation>
    </message>
    <message>
      <location filename="../../playground/tokenizing/bare_vocabularies.py" />
      <source>Line {line:,} of {name} is empty, so the ids after it are in doubt.</source>
      <translation>La línea {line:,} de {name} está vacía, así que los ids que la siguen son dudosos.</translation>
    </message>
    <message>
      <location filename="../../playground/tokenizing/bare_vocabularies.py" />
      <source>{name} has no [UNK], so it is no WordPiece vocabulary.</source>
      <translation>{name} no tiene [UNK], así que no es un vocabulario WordPiece.</translation>
    </message>
    <message>
      <location filename="../../playground/tokenizing/bare_vocabularies.py" />
      <source>{name} is not a byte-level vocabulary. Open its tokenizer.json.</source>
      <translation>{name} no es un vocabulario de bytes. Abre su tokenizer.json.</translation>
    </message>
    <message>
      <location filename="../../playground/tokenizing/bare_vocabularies.py" />
      <source>{name} and {other} are not of one tokenizer.</source>
      <translation>{name} y {other} no son del mismo tokenizador.</translation>
    </message>
    <message>
      <location filename="../../playground/tokenizing/bare_vocabularies.py" />
      <source>{name} has no merges.</source>
      <translation>{name} no tiene fusiones.</translation>
    </message>
    <message>
      <location filename="../../playground/tokenizing/bare_vocabularies.py" />
      <source>The tokenizer_config.json or added_tokens.json beside this vocabulary is another tokenizer's. Put the vocabulary in a folder of its own.</source>
      <translation>El tokenizer_config.json o added_tokens.json que hay junto a este vocabulario es de otro tokenizador. Pon el vocabulario en una carpeta propia.</translation>
    </message>
    <message>
      <location filename="../../playground/tokenizing/bare_vocabularies.py" />
      <source>Line {line:,} of {name} is not a pair of tokens.</source>
      <translation>La línea {line:,} de {name} no es un par de tokens.</translation>
    </message>
    <message>
      <location filename="../../playground/tokenizing/bare_vocabularies.py" />
      <source>{name} is not a tokenizer's: {why}</source>
      <translation>{name} no es de un tokenizador: {why}</translation>
    </message>
    <message>
      <location filename="../../playground/tokenizing/baselines.py" />
      <source>one token for each character</source>
      <translation>un token por carácter</translation>
    </message>
    <message>
      <location filename="../../playground/tokenizing/baselines.py" />
      <source>one token for each known word</source>
      <translation>un token por palabra conocida</translation>
    </message>
    <message>
      <location filename="../../playground/tokenizing/families.py" />
      <source>The pattern {pattern} is not one of {names}, nor a regular expression for words.</source>
      <translation>El patrón {pattern} no es ninguno de estos: {names}; ni una expresión regular para palabras.</translation>
    </message>
    <message>
      <location filename="../../playground/tokenizing/families.py" />
      <source>{name} does not say how a text is split into words. Add #pattern= to its name, with one of {names}, or with a regular expression.</source>
      <translation>{name} no dice cómo se separa un texto en palabras. Añade #pattern= a su nombre, con una expresión regular o con uno de estos: {names}.</translation>
    </message>
    <message>
      <location filename="../../playground/tokenizing/hugging_face_adapter.py" />
      <source>{name} is not a tokenizer.json: {why}</source>
      <translation>{name} no es un tokenizer.json: {why}</translation>
    </message>
    <message>
      <location filename="../../playground/tokenizing/hugging_face_adapter.py" />
      <source>{name} is too large to be a tokenizer.</source>
      <translation>{name} es demasiado grande para ser un tokenizador.</translation>
    </message>
    <message>
      <location filename="../../playground/tokenizing/hugging_face_adapter.py" />
      <source>{name} cannot cut this text: {why}</source>
      <translation>{name} no puede cortar este texto: {why}</translation>
    </message>
    <message>
      <location filename="../../playground/tokenizing/id_lists.py" />
      <source>“{word}” could be one id or several. Write ids without thousands separators.</source>
      <translation>«{word}» puede ser un id o varios. Escribe los ids sin separadores de miles.</translation>
    </message>
    <message>
      <location filename="../../playground/tokenizing/id_lists.py" />
      <source>“{word}” is not an id. Ids are whole numbers.</source>
      <translation>«{word}» no es un id. Los ids son números enteros.</translation>
    </message>
    <message>
      <location filename="../../playground/tokenizing/opening.py" />
      <source>{name} crashed on this text, or is damaged.</source>
      <translation>{name} falló con este texto o está dañado.</translation>
    </message>
    <message>
      <location filename="../../playground/tokenizing/rank_files.py" />
      <source>{name} is incomplete: each of the 256 bytes needs a token, and each token a rank of its own.</source>
      <translation>{name} está incompleto: cada uno de los 256 bytes necesita un token, y cada token un rango propio.</translation>
    </message>
    <message>
      <location filename="../../playground/tokenizing/rank_files.py" />
      <source>{name} is not a tekken.json: {why}</source>
      <translation>{name} no es un tekken.json: {why}</translation>
    </message>
    <message>
      <location filename="../../playground/tokenizing/rank_files.py" />
      <source>Line {line:,} of {name} is not a token in base64 and its rank.</source>
      <translation>La línea {line:,} de {name} no es un token en base64 seguido de su rango.</translation>
    </message>
    <message>
      <location filename="../../playground/tokenizing/sentencepiece_adapter.py" />
      <source>{name} is not a tokenizer of any kind that the app reads.</source>
      <translation>{name} no es un tokenizador de ningún tipo que la aplicación lea.</translation>
    </message>
    <message>
      <location filename="../../playground/tokenizing/tiktoken_adapter.py" />
      <source>byte-level BPE</source>
      <translation>BPE sobre bytes</translation>
    </message>
    <message>
      <location filename="../../playground/tokenizing/tiktoken_adapter.py" />
      <source>{name} is damaged. Install the app again.</source>
      <translation>{name} está dañado. Vuelve a instalar la aplicación.</translation>
    </message>
    <message>
      <location filename="../../playground/tokenizing/tiktoken_adapter.py" />
      <source>tiktoken refuses the pattern of {name}.</source>
      <translation>tiktoken rechaza el patrón de {name}.</translation>
    </message>
    <message>
      <location filename="../../playground/tokenizing/tiktoken_adapter.py" />
      <source>tiktoken cannot cut this text: {why}</source>
      <translation>tiktoken no puede cortar este texto: {why}</translation>
    </message>
    <message>
      <location filename="../../playground/tokenizing/tokenizer.py" />
      <source>{name} shows no merges. Choose a tiktoken encoding or a BPE tokenizer.json.</source>
      <translation>{name} no muestra fusiones. Elige una codificación de tiktoken o un tokenizer.json de BPE.</translation>
    </message>
    <message>
      <location filename="../../playground/tokenizing/tokenizer_files.py" />
      <source>There is no tokenizer in the folder {name}.</source>
      <translation>No hay ningún tokenizador en la carpeta {name}.</translation>
    </message>
    <message>
      <location filename="../../playground/tokenizing/tokenizer_files.py" />
      <source>{name} needs {other} in the same folder.</source>
      <translation>{name} necesita {other} en la misma carpeta.</translation>
    </message>
    <message>
      <location filename="../../playground/tokenizing/tokenizer_files.py" />
      <source>{name} is not valid JSON: {why}</source>
      <translation>{name} no es un JSON válido: {why}</translation>
    </message>
    <message>
      <location filename="../../playground/training/corpus.py" />
      <source>The corpus has no words to learn from.</source>
      <translation>El corpus no tiene palabras de las que aprender.</translation>
    </message>
    <message>
      <location filename="../../playground/training/merge_replay.py" />
      <source>A word of over {limit} bytes is too long to time.</source>
      <translation>Una palabra de más de {limit} bytes es demasiado larga para cronometrarla.</translation>
    </message>
    <message>
      <location filename="../../playground/training/record.py" />
      <source>A vocabulary of {size:,} is too small: the alphabet and the special tokens alone are {least:,}.</source>
      <translation>Un vocabulario de {size:,} es demasiado pequeño: solo el alfabeto y los tokens especiales ya suman {least:,}.</translation>
    </message>
    <message>
      <location filename="../../playground/training/rolls.py" />
      <source>WordPiece always takes the longest match. Choose BPE or Unigram.</source>
      <translation>WordPiece siempre toma la coincidencia más larga. Elige BPE o Unigram.</translation>
    </message>
    <message>
      <location filename="../../playground/training/rolls.py" />
      <source>Use words of at most {limit} letters here.</source>
      <translation>Usa aquí palabras de {limit} letras como máximo.</translation>
    </message>
    <message>
      <location filename="../../playground/ui/components/chain/card.py" />
      <source>{share} of the mass</source>
      <translation>{share} de la masa</translation>
    </message>
    <message>
      <location filename="../../playground/ui/components/chain/card.py" />
      <source>Switch {stage} on or off</source>
      <translation>Activar o desactivar {stage}</translation>
    </message>
    <message>
      <location filename="../../playground/ui/components/chain/card.py" />
      <source>Remove {stage}</source>
      <translation>Quitar {stage}</translation>
    </message>
    <message>
      <location filename="../../playground/ui/components/chain/card.py" />
      <source>token</source>
      <translation>token</translation>
    </message>
    <message>
      <location filename="../../playground/ui/components/chain/card.py" />
      <source>tokens</source>
      <translation>tokens</translation>
    </message>
    <message>
      <location filename="../../playground/ui/components/chain/card.py" />
      <source>idle</source>
      <translation>sin efecto</translation>
    </message>
    <message>
      <location filename="../../playground/ui/components/chain/card.py" />
      <source>off</source>
      <translation>apagada</translation>
    </message>
    <message>
      <location filename="../../playground/ui/components/chain/card.py" />
      <source>sharper</source>
      <translation>concentra</translation>
    </message>
    <message>
      <location filename="../../playground/ui/components/chain/card.py" />
      <source>flatter</source>
      <translation>reparte</translation>
    </message>
    <message>
      <location filename="../../playground/ui/components/chain/editor.py" />
      <source>Change {stage}</source>
      <translation>Cambiar {stage}</translation>
    </message>
    <message>
      <location filename="../../playground/ui/components/chain/editor.py" />
      <source>Move {stage}</source>
      <translation>Mover {stage}</translation>
    </message>
    <message>
      <location filename="../../playground/ui/components/chain/editor.py" />
      <source>+ Add stage</source>
      <translation>+ Etapa</translation>
    </message>
    <message>
      <location filename="../../playground/ui/components/chain/editor.py" />
      <source>Add {stage}</source>
      <translation>Añadir {stage}</translation>
    </message>
    <message>
      <location filename="../../playground/ui/components/chain/editor.py" />
      <source>More</source>
      <translation>Más</translation>
    </message>
    <message>
      <location filename="../../playground/ui/components/chain/editor.py" />
      <source>Change the pick</source>
      <translation>Cambiar cómo se elige</translation>
    </message>
    <message>
      <location filename="../../playground/ui/components/chain/extras.py" />
      <source>Grammar in GBNF</source>
      <translation>Gramática en GBNF</translation>
    </message>
    <message>
      <location filename="../../playground/ui/components/chain/extras.py" />
      <source>Examples</source>
      <translation>Ejemplos</translation>
    </message>
    <message>
      <location filename="../../playground/ui/components/chain/extras.py" />
      <source>Breakers</source>
      <translation>Separadores</translation>
    </message>
    <message>
      <location filename="../../playground/ui/components/chain/extras.py" />
      <source>Token</source>
      <translation>Token</translation>
    </message>
    <message>
      <location filename="../../playground/ui/components/chain/extras.py" />
      <source>token text</source>
      <translation>texto del token</translation>
    </message>
    <message>
      <location filename="../../playground/ui/components/chain/extras.py" />
      <source>Bias</source>
      <translation>Sesgo</translation>
    </message>
    <message>
      <location filename="../../playground/ui/components/chain/extras.py" />
      <source>Remove this token</source>
      <translation>Quitar este token</translation>
    </message>
    <message>
      <location filename="../../playground/ui/components/chain/extras.py" />
      <source>+ Token</source>
      <translation>+ Token</translation>
    </message>
    <message>
      <location filename="../../playground/ui/components/chain/extras.py" />
      <source>Yes or no</source>
      <translation>Sí o no</translation>
    </message>
    <message>
      <location filename="../../playground/ui/components/chain/extras.py" />
      <source>Texts that end a phrase, with spaces between them.</source>
      <translation>Textos que terminan una frase, separados por espacios.</translation>
    </message>
    <message>
      <location filename="../../playground/ui/components/chain/extras.py" />
      <source>id {id}</source>
      <translation>id {id}</translation>
    </message>
    <message>
      <location filename="../../playground/ui/components/chain/picker_card.py" />
      <source>Seed</source>
      <translation>Semilla</translation>
    </message>
    <message>
      <location filename="../../playground/ui/components/chain/picker_card.py" />
      <source>New seed for each run</source>
      <translation>Semilla nueva cada vez</translation>
    </message>
    <message>
      <location filename="../../playground/ui/components/chain/picker_card.py" />
      <source>seed</source>
      <translation>semilla</translation>
    </message>
    <message>
      <location filename="../../playground/ui/components/chain/picker_card.py" />
      <source>Change the seed</source>
      <translation>Cambiar la semilla</translation>
    </message>
    <message>
      <location filename="../../playground/ui/components/chain/presets_menu.py" />
      <source>Presets</source>
      <translation>Recetas</translation>
    </message>
    <message>
      <location filename="../../playground/ui/components/chain/presets_menu.py" />
      <source>Copied the chain</source>
      <translation>Cadena copiada</translation>
    </message>
    <message>
      <location filename="../../playground/ui/components/chain/presets_menu.py" />
      <source>Took {names}.</source>
      <translation>Se ha usado: {names}.</translation>
    </message>
    <message>
      <location filename="../../playground/ui/components/chain/presets_menu.py" />
      <source>Save this chain</source>
      <translation>Guardar esta cadena</translation>
    </message>
    <message>
      <location filename="../../playground/ui/components/chain/presets_menu.py" />
      <source>Name of the preset:</source>
      <translation>Nombre de la receta:</translation>
    </message>
    <message>
      <location filename="../../playground/ui/components/chain/presets_menu.py" />
      <source>Save this chain as…</source>
      <translation>Guardar esta cadena como…</translation>
    </message>
    <message>
      <location filename="../../playground/ui/components/chain/presets_menu.py" />
      <source>Paste llama.cpp flags</source>
      <translation>Pegar opciones de llama.cpp</translation>
    </message>
    <message>
      <location filename="../../playground/ui/components/chain/presets_menu.py" />
      <source>Not understood as sampling, and left out: {names}.</source>
      <translation>No son ajustes de muestreo, y se han omitido: {names}.</translation>
    </message>
    <message>
      <location filename="../../playground/ui/components/chain/presets_menu.py" />
      <source>Delete a preset</source>
      <translation>Eliminar una receta</translation>
    </message>
    <message>
      <location filename="../../playground/ui/components/chain/presets_menu.py" />
      <source>Copy as llama.cpp flags</source>
      <translation>Copiar como opciones de llama.cpp</translation>
    </message>
    <message>
      <location filename="../../playground/ui/components/chain/presets_menu.py" />
      <source>Copy as a llama-server request</source>
      <translation>Copiar como petición a llama-server</translation>
    </message>
    <message>
      <location filename="../../playground/ui/components/chain/presets_menu.py" />
      <source>Copy as Python</source>
      <translation>Copiar como Python</translation>
    </message>
    <message>
      <location filename="../../playground/ui/components/chain/presets_menu.py" />
      <source>Copy as C</source>
      <translation>Copiar como C</translation>
    </message>
    <message>
      <location filename="../../playground/ui/components/chain/presets_menu.py" />
      <source>This model's own settings</source>
      <translation>Los ajustes propios de este modelo</translation>
    </message>
    <message>
      <location filename="../../playground/ui/components/chain/presets_menu.py" />
      <source>{name} (cannot be read)</source>
      <translation>{name} (no se puede leer)</translation>
    </message>
    <message>
      <location filename="../../playground/ui/components/model_picker/load_settings.py" />
      <source>Context</source>
      <translation>Contexto</translation>
    </message>
    <message>
      <location filename="../../playground/ui/components/model_picker/load_settings.py" />
      <source>Threads</source>
      <translation>Hilos</translation>
    </message>
    <message>
      <location filename="../../playground/ui/components/model_picker/load_settings.py" />
      <source>GPU layers</source>
      <translation>Capas en GPU</translation>
    </message>
    <message>
      <location filename="../../playground/ui/components/model_picker/load_settings.py" />
      <source>None. For example: localhost:50052, localhost:50053</source>
      <translation>Ninguno. Por ejemplo: localhost:50052, localhost:50053</translation>
    </message>
    <message>
      <location filename="../../playground/ui/components/model_picker/load_settings.py" />
      <source>Other machines</source>
      <translation>Otros equipos</translation>
    </message>
    <message>
      <location filename="../../playground/ui/components/model_picker/load_settings.py" />
      <source>Automatic</source>
      <translation>Automático</translation>
    </message>
    <message>
      <location filename="../../playground/ui/components/model_picker/load_settings.py" />
      <source>All</source>
      <translation>Todas</translation>
    </message>
    <message>
      <location filename="../../playground/ui/components/model_picker/load_settings.py" />
      <source>Run “token-playground lend” on each, and reach it through an SSH tunnel.</source>
      <translation>Ejecuta «token-playground lend» en cada uno y llega a él por un túnel SSH.</translation>
    </message>
    <message>
      <location filename="../../playground/ui/components/model_picker/load_settings.py" />
      <source>automatic</source>
      <translation>automático</translation>
    </message>
    <message>
      <location filename="../../playground/ui/components/model_picker/load_settings.py" />
      <source>Layers elsewhere</source>
      <translation>Capas en otros equipos</translation>
    </message>
    <message>
      <location filename="../../playground/ui/components/model_picker/load_settings.py" />
      <source>Disconnect</source>
      <translation>Desconectar</translation>
    </message>
    <message>
      <location filename="../../playground/ui/components/model_picker/load_settings.py" />
      <source>Connect</source>
      <translation>Conectar</translation>
    </message>
    <message>
      <location filename="../../playground/ui/components/model_picker/load_settings.py" />
      <source>Loading</source>
      <translation>Carga</translation>
    </message>
    <message>
      <location filename="../../playground/ui/components/model_picker/load_settings.py" />
      <source>no GPU found</source>
      <translation>no hay GPU</translation>
    </message>
    <message>
      <location filename="../../playground/ui/components/model_picker/local_list.py" />
      <source>chat</source>
      <translation>chat</translation>
    </message>
    <message>
      <location filename="../../playground/ui/components/model_picker/local_list.py" />
      <source>base</source>
      <translation>base</translation>
    </message>
    <message>
      <location filename="../../playground/ui/components/model_picker/local_list.py" />
      <source>unusable</source>
      <translation>no utilizable</translation>
    </message>
    <message>
      <location filename="../../playground/ui/components/model_picker/local_list.py" />
      <source>doubtful</source>
      <translation>dudoso</translation>
    </message>
    <message>
      <location filename="../../playground/ui/components/model_picker/local_list.py" />
      <source>Search the models</source>
      <translation>Buscar modelos</translation>
    </message>
    <message>
      <location filename="../../playground/ui/components/model_picker/local_list.py" />
      <source>Name</source>
      <translation>Nombre</translation>
    </message>
    <message>
      <location filename="../../playground/ui/components/model_picker/local_list.py" />
      <source>Parameters</source>
      <translation>Parámetros</translation>
    </message>
    <message>
      <location filename="../../playground/ui/components/model_picker/local_list.py" />
      <source>Quant.</source>
      <translation>Cuant.</translation>
    </message>
    <message>
      <location filename="../../playground/ui/components/model_picker/local_list.py" />
      <source>Size</source>
      <translation>Tamaño</translation>
    </message>
    <message>
      <location filename="../../playground/ui/components/model_picker/local_list.py" />
      <source>Kind</source>
      <translation>Tipo</translation>
    </message>
    <message>
      <location filename="../../playground/ui/components/model_picker/local_list.py" />
      <source>From</source>
      <translation>Origen</translation>
    </message>
    <message>
      <location filename="../../playground/ui/components/model_picker/local_list.py" />
      <source>Models on this computer</source>
      <translation>Modelos en este equipo</translation>
    </message>
    <message>
      <location filename="../../playground/ui/components/model_picker/local_list.py" />
      <source>Load</source>
      <translation>Cargar</translation>
    </message>
    <message>
      <location filename="../../playground/ui/components/model_picker/local_list.py" />
      <source>Delete…</source>
      <translation>Eliminar…</translation>
    </message>
    <message>
      <location filename="../../playground/ui/components/model_picker/local_list.py" />
      <source>Delete {name} from the disk? It can be downloaded again.</source>
      <translation>¿Eliminar {name} del disco? Se puede volver a descargar.</translation>
    </message>
    <message>
      <location filename="../../playground/ui/components/model_picker/local_list.py" />
      <source>Add a folder…</source>
      <translation>Añadir carpeta…</translation>
    </message>
    <message>
      <location filename="../../playground/ui/components/model_picker/local_list.py" />
      <source>Look again</source>
      <translation>Actualizar</translation>
    </message>
    <message>
      <location filename="../../playground/ui/components/model_picker/local_list.py" />
      <source>Add a folder of models</source>
      <translation>Añadir una carpeta de modelos</translation>
    </message>
    <message>
      <location filename="../../playground/ui/components/model_picker/local_list.py" />
      <source>Search by name, quantisation or source</source>
      <translation>Busca por nombre, cuantización u origen</translation>
    </message>
    <message>
      <location filename="../../playground/ui/components/model_picker/local_list.py" />
      <source>Stop looking in {folder}</source>
      <translation>Dejar de buscar en {folder}</translation>
    </message>
    <message>
      <location filename="../../playground/ui/components/model_picker/local_list.py" />
      <source>On this computer</source>
      <translation>En este equipo</translation>
    </message>
    <message>
      <location filename="../../playground/ui/components/model_picker/local_list.py" />
      <source>Open a file…</source>
      <translation>Abrir archivo…</translation>
    </message>
    <message>
      <location filename="../../playground/ui/components/model_picker/local_list.py" />
      <source>Folders</source>
      <translation>Carpetas</translation>
    </message>
    <message>
      <location filename="../../playground/ui/components/model_picker/local_list.py" />
      <source>Delete</source>
      <translation>Eliminar</translation>
    </message>
    <message>
      <location filename="../../playground/ui/components/model_picker/local_list.py" />
      <source>Looking for models…</source>
      <translation>Buscando modelos…</translation>
    </message>
    <message>
      <location filename="../../playground/ui/components/model_picker/local_list.py" />
      <source>No model matches the search.</source>
      <translation>Ningún modelo coincide con la búsqueda.</translation>
    </message>
    <message>
      <location filename="../../playground/ui/components/model_picker/local_list.py" />
      <source>No models were found. Get one, open a file or add a folder.</source>
      <translation>No se encontraron modelos. Descarga uno, abre un archivo o añade una carpeta.</translation>
    </message>
    <message>
      <location filename="../../playground/ui/components/model_picker/model_button.py" />
      <source>{context:,} context</source>
      <translation>contexto {context:,}</translation>
    </message>
    <message>
      <location filename="../../playground/ui/components/model_picker/offers.py" />
      <source>Hugging Face link</source>
      <translation>Enlace de Hugging Face</translation>
    </message>
    <message>
      <location filename="../../playground/ui/components/model_picker/offers.py" />
      <source>Look up</source>
      <translation>Buscar</translation>
    </message>
    <message>
      <location filename="../../playground/ui/components/model_picker/offers.py" />
      <source>Asking the hub…</source>
      <translation>Consultando el hub…</translation>
    </message>
    <message>
      <location filename="../../playground/ui/components/model_picker/offers.py" />
      <source>Choose a quantisation. Q8_0 is near the original; Q4_K_M is half its size.</source>
      <translation>Elige una cuantización. Q8_0 se acerca al original; Q4_K_M ocupa la mitad.</translation>
    </message>
    <message>
      <location filename="../../playground/ui/components/model_picker/offers.py" />
      <source>Paste a Hugging Face link</source>
      <translation>Pega un enlace de Hugging Face</translation>
    </message>
    <message>
      <location filename="../../playground/ui/components/model_picker/offers.py" />
      <source>Get a model</source>
      <translation>Obtener un modelo</translation>
    </message>
    <message>
      <location filename="../../playground/ui/components/model_picker/offers.py" />
      <source>Or choose one of these:</source>
      <translation>O elige uno de estos:</translation>
    </message>
    <message>
      <location filename="../../playground/ui/components/model_picker/offers.py" />
      <source>Get</source>
      <translation>Obtener</translation>
    </message>
    <message>
      <location filename="../../playground/ui/components/model_picker/page.py" />
      <source>Choose a model, or drop a GGUF file on the window. Esc goes back.</source>
      <translation>Elige un modelo o suelta un archivo GGUF en la ventana. Esc para volver.</translation>
    </message>
    <message>
      <location filename="../../playground/ui/components/notice_board.py" />
      <source>Downloading {name}: {done} of {size} at {speed:.1f} MB/s</source>
      <translation>Descargando {name}: {done} de {size} a {speed:.1f} MB/s</translation>
    </message>
    <message>
      <location filename="../../playground/ui/components/notice_board.py" />
      <source>Converting {name} to GGUF</source>
      <translation>Convirtiendo {name} a GGUF</translation>
    </message>
    <message>
      <location filename="../../playground/ui/components/notice_board.py" />
      <source>Loading {name}</source>
      <translation>Cargando {name}</translation>
    </message>
    <message>
      <location filename="../../playground/ui/components/prompt_row.py" />
      <source>Prompt</source>
      <translation>Prompt</translation>
    </message>
    <message>
      <location filename="../../playground/ui/components/prompt_row.py" />
      <source>Last message</source>
      <translation>Último mensaje</translation>
    </message>
    <message>
      <location filename="../../playground/ui/components/text_opening.py" />
      <source>Read {name} as {encoding}</source>
      <translation>Leer {name} como {encoding}</translation>
    </message>
    <message>
      <location filename="../../playground/ui/components/text_opening.py" />
      <source>What is not valid {encoding} is shown as �.</source>
      <translation>Lo que no es {encoding} válido se muestra como �.</translation>
    </message>
    <message>
      <location filename="../../playground/ui/components/text_opening.py" />
      <source>Encoding</source>
      <translation>Codificación</translation>
    </message>
    <message>
      <location filename="../../playground/ui/components/text_opening.py" />
      <source>Read it as:</source>
      <translation>Leerlo como:</translation>
    </message>
    <message>
      <location filename="../../playground/ui/components/text_opening.py" />
      <source>Another encoding…</source>
      <translation>Otra codificación…</translation>
    </message>
    <message>
      <location filename="../../playground/ui/components/text_opening.py" />
      <source>Read it anyway</source>
      <translation>Leerlo de todos modos</translation>
    </message>
    <message>
      <location filename="../../playground/ui/components/tokenizer_chooser.py" />
      <source>This file does not say how a text is split into words, which changes the tokens.
Choose whose rule it was trained with, or type its regular expression:</source>
      <translation>Este archivo no dice cómo se separa un texto en palabras, y eso cambia los tokens.
Elige con qué regla se entrenó, o escribe su expresión regular:</translation>
    </message>
    <message>
      <location filename="../../playground/ui/components/tokenizer_chooser.py" />
      <source>also {models}</source>
      <translation>también {models}</translation>
    </message>
    <message>
      <location filename="../../playground/ui/components/tokenizer_chooser.py" />
      <source>An OpenAI model, such as gpt-4, or a Hugging Face link or id:</source>
      <translation>Un modelo de OpenAI, como gpt-4, o un enlace o id de Hugging Face:</translation>
    </message>
    <message>
      <location filename="../../playground/ui/components/tokenizer_chooser.py" />
      <source>Another tokenizer</source>
      <translation>Otro tokenizador</translation>
    </message>
    <message>
      <location filename="../../playground/ui/components/tokenizer_chooser.py" />
      <source>Tokenizers</source>
      <translation>Tokenizadores</translation>
    </message>
    <message>
      <location filename="../../playground/ui/components/tokenizer_chooser.py" />
      <source>By name or link…</source>
      <translation>Por nombre o enlace…</translation>
    </message>
    <message>
      <location filename="../../playground/ui/components/tokenizer_chooser.py" />
      <source>From a file…</source>
      <translation>Desde un archivo…</translation>
    </message>
    <message>
      <location filename="../../playground/ui/components/tokenizer_chooser.py" />
      <source>From a folder…</source>
      <translation>Desde una carpeta…</translation>
    </message>
    <message>
      <location filename="../../playground/ui/components/tokenizer_chooser.py" />
      <source>Tokenizer</source>
      <translation>Tokenizador</translation>
    </message>
    <message>
      <location filename="../../playground/ui/components/tokenizer_chooser.py" />
      <source>Choose a tokenizer</source>
      <translation>Elegir un tokenizador</translation>
    </message>
    <message>
      <location filename="../../playground/ui/components/tokenizer_chooser.py" />
      <source>the loaded model</source>
      <translation>el modelo cargado</translation>
    </message>
    <message>
      <location filename="../../playground/ui/components/tokenizer_chooser.py" />
      <source>from Hugging Face</source>
      <translation>de Hugging Face</translation>
    </message>
    <message>
      <location filename="../../playground/ui/components/tokenizer_chooser.py" />
      <source>baseline</source>
      <translation>referencia</translation>
    </message>
    <message>
      <location filename="../../playground/ui/components/worked_out.py" />
      <source>The model is reading…</source>
      <translation>El modelo está leyendo…</translation>
    </message>
    <message>
      <location filename="../../playground/ui/components/worked_out.py" />
      <source>No model is loaded</source>
      <translation>No hay modelo cargado</translation>
    </message>
    <message>
      <location filename="../../playground/ui/figures/bar_table.py" />
      <source>{count:,} of {total:,} rows fit</source>
      <translation>Caben {count:,} de {total:,} filas</translation>
    </message>
    <message>
      <location filename="../../playground/ui/figures/chart/arithmetic.py" />
      <source>exp is eˣ on a calculator. Rounding may move a last digit.</source>
      <translation>exp es eˣ en la calculadora. El redondeo puede mover la última cifra.</translation>
    </message>
    <message>
      <location filename="../../playground/ui/figures/chart/arithmetic.py" />
      <source>logit</source>
      <translation>logit</translation>
    </message>
    <message>
      <location filename="../../playground/ui/figures/chart/arithmetic.py" />
      <source>− top</source>
      <translation>− máx.</translation>
    </message>
    <message>
      <location filename="../../playground/ui/figures/chart/arithmetic.py" />
      <source>÷ sum</source>
      <translation>÷ suma</translation>
    </message>
    <message>
      <location filename="../../playground/ui/figures/chart/arithmetic.py" />
      <source>The model's own chances: this chain has no temperature.</source>
      <translation>Las probabilidades del modelo: esta cadena no tiene temperatura.</translation>
    </message>
    <message>
      <location filename="../../playground/ui/figures/chart/arithmetic.py" />
      <source>sum</source>
      <translation>suma</translation>
    </message>
    <message>
      <location filename="../../playground/ui/figures/chart/arithmetic.py" />
      <source>Nothing can be divided by 0, so the top token takes all.</source>
      <translation>No se puede dividir entre 0, así que el primero se lo lleva todo.</translation>
    </message>
    <message>
      <location filename="../../playground/ui/figures/chart/arithmetic.py" />
      <source>Of the tokens that reach {stage}: {count}.</source>
      <translation>Tokens que llegan a {stage}: {count}.</translation>
    </message>
    <message>
      <location filename="../../playground/ui/figures/chart/bars.py" />
      <source>rolls</source>
      <translation>tiradas</translation>
    </message>
    <message>
      <location filename="../../playground/ui/figures/chart/bars.py" />
      <source>bits</source>
      <translation>bits</translation>
    </message>
    <message>
      <location filename="../../playground/ui/figures/chart/bars.py" />
      <source>As generated</source>
      <translation>Tal como se generó</translation>
    </message>
    <message>
      <location filename="../../playground/ui/figures/chart/candidate_table.py" />
      <source>{count:,} others</source>
      <translation>{count:,} más</translation>
    </message>
    <message>
      <location filename="../../playground/ui/figures/chart/candidate_table.py" />
      <source>id</source>
      <translation>id</translation>
    </message>
    <message>
      <location filename="../../playground/ui/figures/chart/candidate_table.py" />
      <source>Table of the candidates</source>
      <translation>Tabla de los candidatos</translation>
    </message>
    <message>
      <location filename="../../playground/ui/figures/chart/content.py" />
      <source>{count:,} more</source>
      <translation>{count:,} más</translation>
    </message>
    <message>
      <location filename="../../playground/ui/figures/chart/content.py" />
      <source>cut by {stage}</source>
      <translation>cortado por {stage}</translation>
    </message>
    <message>
      <location filename="../../playground/ui/figures/chart/content.py" />
      <source>overtaken</source>
      <translation>superado</translation>
    </message>
    <message>
      <location filename="../../playground/ui/figures/chart/content.py" />
      <source>not the likeliest</source>
      <translation>no es el líder</translation>
    </message>
    <message>
      <location filename="../../playground/ui/figures/chart/content.py" />
      <source>picked</source>
      <translation>elegido</translation>
    </message>
    <message>
      <location filename="../../playground/ui/figures/chart/content.py" />
      <source>model</source>
      <translation>modelo</translation>
    </message>
    <message>
      <location filename="../../playground/ui/figures/chart/content.py" />
      <source>before</source>
      <translation>antes</translation>
    </message>
    <message>
      <location filename="../../playground/ui/figures/chart/content.py" />
      <source>after</source>
      <translation>después</translation>
    </message>
    <message>
      <location filename="../../playground/ui/figures/chart/content.py" />
      <source>chain</source>
      <translation>cadena</translation>
    </message>
    <message>
      <location filename="../../playground/ui/figures/chart/flow.py" />
      <source>Grey is the model's own probability that is still in play. Blue is the chance in the draw, and only there does reshaping show.</source>
      <translation>En gris, la probabilidad del modelo que sigue en juego. En azul, la del sorteo: solo ahí se ve el reparto.</translation>
    </message>
    <message>
      <location filename="../../playground/ui/figures/chart/flow.py" />
      <source>{count} left</source>
      <translation>quedan {count}</translation>
    </message>
    <message>
      <location filename="../../playground/ui/figures/chart/flow.py" />
      <source>all {count}</source>
      <translation>los {count}</translation>
    </message>
    <message>
      <location filename="../../playground/ui/figures/chart/flow.py" />
      <source>Model</source>
      <translation>Modelo</translation>
    </message>
    <message>
      <location filename="../../playground/ui/figures/chart/flow.py" />
      <source>reshapes</source>
      <translation>redistribuye</translation>
    </message>
    <message>
      <location filename="../../playground/ui/figures/chart/flow.py" />
      <source>cuts nothing</source>
      <translation>no descarta</translation>
    </message>
    <message>
      <location filename="../../playground/ui/figures/chart/flow.py" />
      <source>cuts {share}</source>
      <translation>descarta {share}</translation>
    </message>
    <message>
      <location filename="../../playground/ui/figures/chart/flow.py" />
      <source>others</source>
      <translation>otros</translation>
    </message>
    <message>
      <location filename="../../playground/ui/figures/chart/heading.py" />
      <source>After</source>
      <translation>Tras</translation>
    </message>
    <message>
      <location filename="../../playground/ui/figures/chart/long_tail.py" />
      <source>rank</source>
      <translation>puesto</translation>
    </message>
    <message>
      <location filename="../../playground/ui/figures/chart/long_tail.py" />
      <source>Together: {share}</source>
      <translation>Entre todos: {share}</translation>
    </message>
    <message>
      <location filename="../../playground/ui/figures/chart/long_tail.py" />
      <source>The tail goes on for {count:,} more tokens</source>
      <translation>La cola sigue con {count:,} tokens más</translation>
    </message>
    <message>
      <location filename="../../playground/ui/figures/chart/rank_curve.py" />
      <source>Probability of every token by rank</source>
      <translation>Probabilidad de cada token según su puesto</translation>
    </message>
    <message>
      <location filename="../../playground/ui/figures/chart/rank_curve.py" />
      <source>{stage} keeps {count}</source>
      <translation>{stage} deja {count}</translation>
    </message>
    <message>
      <location filename="../../playground/ui/figures/chart/rules.py" />
      <source>Keeps {kept} of {count}.</source>
      <translation>Deja {kept} de {count}.</translation>
    </message>
    <message>
      <location filename="../../playground/ui/figures/chart/rules.py" />
      <source>{count} counted: cut here</source>
      <translation>ya van {count}: corte</translation>
    </message>
    <message>
      <location filename="../../playground/ui/figures/chart/rules.py" />
      <source>{p} is reached: cut here</source>
      <translation>se llega a {p}: corte</translation>
    </message>
    <message>
      <location filename="../../playground/ui/figures/chart/rules.py" />
      <source>The bar to clear is {p} × {leader} = {least}.</source>
      <translation>El listón es {p} × {leader} = {least}.</translation>
    </message>
    <message>
      <location filename="../../playground/ui/figures/chart/rules.py" />
      <source>From the average surprise, {bits:.1f} bits, the band widens until it holds {p}.</source>
      <translation>Desde la sorpresa media, {bits:.1f} bits, la franja crece hasta reunir {p}.</translation>
    </message>
    <message>
      <location filename="../../playground/ui/figures/chart/rules.py" />
      <source>The band is {n} × σ deep, and the logits' σ is {sigma:.2f}.</source>
      <translation>La franja mide {n} × σ, y la σ de los logits es {sigma:.2f}.</translation>
    </message>
    <message>
      <location filename="../../playground/ui/figures/chart/rules.py" />
      <source>At {chance} of the steps, it cuts all that reach the band but the last.</source>
      <translation>En el {chance} de los pasos, descarta los que llegan a la franja salvo el último.</translation>
    </message>
    <message>
      <location filename="../../playground/ui/figures/chart/rules.py" />
      <source>Each logit's gap to the top one is divided by {by}. A wider gap is a smaller chance.</source>
      <translation>La distancia de cada logit al mayor se divide entre {by}. A más distancia, menos probabilidad.</translation>
    </message>
    <message>
      <location filename="../../playground/ui/figures/chart/rules.py" />
      <source>Counts down from the leader.</source>
      <translation>Cuenta desde el primero.</translation>
    </message>
    <message>
      <location filename="../../playground/ui/figures/chart/rules.py" />
      <source>Adds up the leaders until they reach {p}.</source>
      <translation>Suma los primeros hasta llegar a {p}.</translation>
    </message>
    <message>
      <location filename="../../playground/ui/figures/chart/rules.py" />
      <source>No effect: {why}</source>
      <translation>Sin efecto: {why}</translation>
    </message>
    <message>
      <location filename="../../playground/ui/figures/chart/rules.py" />
      <source>Logits changed: {count:,}.</source>
      <translation>Logits cambiados: {count:,}.</translation>
    </message>
    <message>
      <location filename="../../playground/ui/figures/chart/rules.py" />
      <source>Marked: where they came before.</source>
      <translation>Se marca dónde salieron antes.</translation>
    </message>
    <message>
      <location filename="../../playground/ui/figures/chart/rules.py" />
      <source>Try it higher up.</source>
      <translation>Pruébalo más arriba.</translation>
    </message>
    <message>
      <location filename="../../playground/ui/figures/chart/rules.py" />
      <source>new gap</source>
      <translation>distancia</translation>
    </message>
    <message>
      <location filename="../../playground/ui/figures/chart/rules.py" />
      <source>so far</source>
      <translation>suma</translation>
    </message>
    <message>
      <location filename="../../playground/ui/figures/chart/rules.py" />
      <source>under {p} × the leader: cut</source>
      <translation>menos de {p} × el 1.º: corte</translation>
    </message>
    <message>
      <location filename="../../playground/ui/figures/chart/rules.py" />
      <source>÷ leader</source>
      <translation>÷ el 1.º</translation>
    </message>
    <message>
      <location filename="../../playground/ui/figures/chart/rules.py" />
      <source>outside the band</source>
      <translation>fuera de la franja</translation>
    </message>
    <message>
      <location filename="../../playground/ui/figures/credits.py" />
      <source>changed by hand on the way</source>
      <translation>cambiado a mano por el camino</translation>
    </message>
    <message>
      <location filename="../../playground/ui/figures/credits.py" />
      <source>one of many samples</source>
      <translation>una de muchas muestras</translation>
    </message>
    <message>
      <location filename="../../playground/ui/figures/curves.py" />
      <source>Tokens in the corpus against the size of the vocabulary</source>
      <translation>Tokens del corpus según el tamaño del vocabulario</translation>
    </message>
    <message>
      <location filename="../../playground/ui/figures/curves.py" />
      <source>tokens in the corpus</source>
      <translation>tokens del corpus</translation>
    </message>
    <message>
      <location filename="../../playground/ui/figures/curves.py" />
      <source>vocabulary size</source>
      <translation>tamaño del vocabulario</translation>
    </message>
    <message>
      <location filename="../../playground/ui/figures/cut_word.py" />
      <source>not a token</source>
      <translation>no es un token</translation>
    </message>
    <message>
      <location filename="../../playground/ui/figures/explore/answers.py" />
      <source>whole</source>
      <translation>total</translation>
    </message>
    <message>
      <location filename="../../playground/ui/figures/explore/answers.py" />
      <source>per token</source>
      <translation>por token</translation>
    </message>
    <message>
      <location filename="../../playground/ui/figures/explore/answers.py" />
      <source>share of these</source>
      <translation>entre estas</translation>
    </message>
    <message>
      <location filename="../../playground/ui/figures/explore/answers.py" />
      <source>Some rows are cut short</source>
      <translation>Algunas filas quedan cortadas</translation>
    </message>
    <message>
      <location filename="../../playground/ui/figures/explore/attention.py" />
      <source>{which}. The first token takes {share}, and the colours are scaled without it.</source>
      <translation>{which}. El primer token se lleva el {share}, y la escala de colores no lo cuenta.</translation>
    </message>
    <message>
      <location filename="../../playground/ui/figures/explore/attention.py" />
      <source>Pale heads look mostly at the first token</source>
      <translation>Las cabezas pálidas miran sobre todo al primer token</translation>
    </message>
    <message>
      <location filename="../../playground/ui/figures/explore/attention.py" />
      <source>Layer {layer}, head {head}</source>
      <translation>Capa {layer}, cabeza {head}</translation>
    </message>
    <message>
      <location filename="../../playground/ui/figures/explore/attention.py" />
      <source>Layer {layer}, the mean of its heads</source>
      <translation>Capa {layer}, la media de sus cabezas</translation>
    </message>
    <message>
      <location filename="../../playground/ui/figures/explore/attention.py" />
      <source>The mean of all layers and heads</source>
      <translation>La media de todas las capas y cabezas</translation>
    </message>
    <message>
      <location filename="../../playground/ui/figures/explore/attention.py" />
      <source>Tokens {first:,} to {last:,} of {count:,}</source>
      <translation>Tokens del {first:,} al {last:,} de {count:,}</translation>
    </message>
    <message>
      <location filename="../../playground/ui/figures/explore/attention.py" />
      <source>mean</source>
      <translation>media</translation>
    </message>
    <message>
      <location filename="../../playground/ui/figures/explore/attention.py" />
      <source>heads</source>
      <translation>cabezas</translation>
    </message>
    <message>
      <location filename="../../playground/ui/figures/explore/attention.py" />
      <source>layer {layer}</source>
      <translation>capa {layer}</translation>
    </message>
    <message>
      <location filename="../../playground/ui/figures/explore/attention.py" />
      <source>Next come {tokens}.</source>
      <translation>Le siguen {tokens}.</translation>
    </message>
    <message>
      <location filename="../../playground/ui/figures/explore/futures.py" />
      <source>The marked paths are too long to fit</source>
      <translation>Los caminos marcados son demasiado largos</translation>
    </message>
    <message>
      <location filename="../../playground/ui/figures/explore/futures.py" />
      <source>whole path</source>
      <translation>camino entero</translation>
    </message>
    <message>
      <location filename="../../playground/ui/figures/explore/futures.py" />
      <source>any other first token</source>
      <translation>cualquier otro primer token</translation>
    </message>
    <message>
      <location filename="../../playground/ui/figures/explore/futures.py" />
      <source>kept</source>
      <translation>sigue</translation>
    </message>
    <message>
      <location filename="../../playground/ui/figures/explore/futures.py" />
      <source>dropped</source>
      <translation>se descarta</translation>
    </message>
    <message>
      <location filename="../../playground/ui/figures/explore/futures.py" />
      <source>greedy</source>
      <translation>voraz</translation>
    </message>
    <message>
      <location filename="../../playground/ui/figures/explore/futures.py" />
      <source>likelier</source>
      <translation>mejor</translation>
    </message>
    <message>
      <location filename="../../playground/ui/figures/explore/influence.py" />
      <source>{target} has a chance of {share}. Under each sentence is that chance with the sentence left out.</source>
      <translation>{target} tiene una probabilidad del {share}. Bajo cada frase, la que queda al quitarla.</translation>
    </message>
    <message>
      <location filename="../../playground/ui/figures/explore/influence.py" />
      <source>{target} has a chance of {share}. Under each word is that chance with the word left out.</source>
      <translation>{target} tiene una probabilidad del {share}. Bajo cada palabra, la que queda al quitarla.</translation>
    </message>
    <message>
      <location filename="../../playground/ui/figures/explore/influence.py" />
      <source>Only the last {count} fit</source>
      <translation>Solo caben las últimas {count}</translation>
    </message>
    <message>
      <location filename="../../playground/ui/figures/explore/influence.py" />
      <source>with every word</source>
      <translation>con todas las palabras</translation>
    </message>
    <message>
      <location filename="../../playground/ui/figures/explore/influence.py" />
      <source>without {word}: {share}</source>
      <translation>sin {word}: {share}</translation>
    </message>
    <message>
      <location filename="../../playground/ui/figures/explore/layers.py" />
      <source>chance of {token}</source>
      <translation>probabilidad de {token}</translation>
    </message>
    <message>
      <location filename="../../playground/ui/figures/explore/layers.py" />
      <source>layer {layer}: {guess} {share}; {token} {chance}</source>
      <translation>capa {layer}: {guess} {share}; {token} {chance}</translation>
    </message>
    <message>
      <location filename="../../playground/ui/figures/explore/layers.py" />
      <source>chance of the last layer's guess</source>
      <translation>probabilidad del favorito final</translation>
    </message>
    <message>
      <location filename="../../playground/ui/figures/explore/layers.py" />
      <source>layer, and its best guess</source>
      <translation>capa y su favorito</translation>
    </message>
    <message>
      <location filename="../../playground/ui/figures/explore/moves.py" />
      <source>From A to B, {share} of the probability has moved to other tokens.</source>
      <translation>De A a B, el {share} de la probabilidad ha pasado a otros tokens.</translation>
    </message>
    <message>
      <location filename="../../playground/ui/figures/explore/moves.py" />
      <source>A and B give every token the same chance.</source>
      <translation>A y B dan la misma probabilidad a cada token.</translation>
    </message>
    <message>
      <location filename="../../playground/ui/figures/explore/moves.py" />
      <source>all others</source>
      <translation>los demás</translation>
    </message>
    <message>
      <location filename="../../playground/ui/figures/explore/vectors.py" />
      <source>{token} is id {id}, and that row has {count:,} numbers</source>
      <translation>{token} es el id {id}, y esa fila tiene {count:,} números</translation>
    </message>
    <message>
      <location filename="../../playground/ui/figures/explore/vectors.py" />
      <source>Nearest to {token}, by cosine</source>
      <translation>Los más cercanos a {token}, por coseno</translation>
    </message>
    <message>
      <location filename="../../playground/ui/figures/explore/vectors.py" />
      <source>their cosine: {value:.2f}</source>
      <translation>su coseno: {value:.2f}</translation>
    </message>
    <message>
      <location filename="../../playground/ui/figures/explore/vectors.py" />
      <source>cosine</source>
      <translation>coseno</translation>
    </message>
    <message>
      <location filename="../../playground/ui/figures/output_tokens.py" />
      <source>The model gave it {share}</source>
      <translation>El modelo le dio {share}</translation>
    </message>
    <message>
      <location filename="../../playground/ui/figures/output_tokens.py" />
      <source>Forced by you, not picked by the chain</source>
      <translation>Forzado por ti, no elegido por la cadena</translation>
    </message>
    <message>
      <location filename="../../playground/ui/figures/output_tokens.py" />
      <source>Another path parts from this one here</source>
      <translation>Aquí otro camino se separa de este</translation>
    </message>
    <message>
      <location filename="../../playground/ui/figures/token_layout.py" />
      <source>space</source>
      <translation>espacio</translation>
    </message>
    <message>
      <location filename="../../playground/ui/figures/token_layout.py" />
      <source>tab</source>
      <translation>tabulador</translation>
    </message>
    <message>
      <location filename="../../playground/ui/figures/token_layout.py" />
      <source>line end</source>
      <translation>salto de línea</translation>
    </message>
    <message>
      <location filename="../../playground/ui/figures/token_layout.py" />
      <source>no-break space</source>
      <translation>espacio de no separación</translation>
    </message>
    <message>
      <location filename="../../playground/ui/figures/token_layout.py" />
      <source>of {text}</source>
      <translation>de {text}</translation>
    </message>
    <message>
      <location filename="../../playground/ui/figures/token_view.py" />
      <source>Bytes: {bytes}</source>
      <translation>Bytes: {bytes}</translation>
    </message>
    <message>
      <location filename="../../playground/ui/figures/token_view.py" />
      <source>Look at the next token</source>
      <translation>Ver el siguiente token</translation>
    </message>
    <message>
      <location filename="../../playground/ui/figures/token_view.py" />
      <source>Copy all ids</source>
      <translation>Copiar todos los ids</translation>
    </message>
    <message>
      <location filename="../../playground/ui/figures/token_view.py" />
      <source>Copy the text</source>
      <translation>Copiar el texto</translation>
    </message>
    <message>
      <location filename="../../playground/ui/figures/token_view.py" />
      <source>{text}   id {id}</source>
      <translation>{text}   id {id}</translation>
    </message>
    <message>
      <location filename="../../playground/ui/figures/token_view.py" />
      <source>A special token</source>
      <translation>Un token especial</translation>
    </message>
    <message>
      <location filename="../../playground/ui/figures/token_view.py" />
      <source>Copy this id</source>
      <translation>Copiar este id</translation>
    </message>
    <message>
      <location filename="../../playground/ui/figures/token_view.py" />
      <source>Part of {text} (U+{code:04X}), whose bytes are {bytes}</source>
      <translation>Parte de {text} (U+{code:04X}), cuyos bytes son {bytes}</translation>
    </message>
    <message>
      <location filename="../../playground/ui/figures/uncertainty.py" />
      <source>{count} bits</source>
      <translation>{count} bits</translation>
    </message>
    <message>
      <location filename="../../playground/ui/figures/uncertainty.py" />
      <source>{bits:.1f} bits here</source>
      <translation>{bits:.1f} bits aquí</translation>
    </message>
    <message>
      <location filename="../../playground/ui/shell/editing_view.py" />
      <source>New here? Take the tour</source>
      <translation>¿Primera vez? Haz el recorrido</translation>
    </message>
    <message>
      <location filename="../../playground/ui/shell/editing_view.py" />
      <source>Scenes</source>
      <translation>Escenas</translation>
    </message>
    <message>
      <location filename="../../playground/ui/shell/editing_view.py" />
      <source>Present</source>
      <translation>Presentar</translation>
    </message>
    <message>
      <location filename="../../playground/ui/shell/editing_view.py" />
      <source>The main ideas in ten minutes. Help has a longer one.</source>
      <translation>Las ideas principales en diez minutos. En Ayuda hay otro más largo.</translation>
    </message>
    <message>
      <location filename="../../playground/ui/shell/editing_view.py" />
      <source>Dismiss</source>
      <translation>Cerrar</translation>
    </message>
    <message>
      <location filename="../../playground/ui/shell/editing_view.py" />
      <source>The list of scenes</source>
      <translation>Lista de escenas</translation>
    </message>
    <message>
      <location filename="../../playground/ui/shell/editing_view.py" />
      <source>Fill the screen</source>
      <translation>A pantalla completa</translation>
    </message>
    <message>
      <location filename="../../playground/ui/shell/help_boxes.py" />
      <source>Keys</source>
      <translation>Teclas</translation>
    </message>
    <message>
      <location filename="../../playground/ui/shell/help_boxes.py" />
      <source>Copied the diagnostics. They hold none of your text.</source>
      <translation>Diagnóstico copiado. No contiene nada de tu texto.</translation>
    </message>
    <message>
      <location filename="../../playground/ui/shell/help_boxes.py" />
      <source>See how a language model reads and picks tokens.</source>
      <translation>Mira cómo un modelo de lenguaje lee y elige tokens.</translation>
    </message>
    <message>
      <location filename="../../playground/ui/shell/help_boxes.py" />
      <source>Under the MIT licence. It uses Qt and PySide6 under the LGPL, version 3.</source>
      <translation>Con licencia MIT. Usa Qt y PySide6 con licencia LGPL, versión 3.</translation>
    </message>
    <message>
      <location filename="../../playground/ui/shell/help_boxes.py" />
      <source>Anywhere</source>
      <translation>En todas partes</translation>
    </message>
    <message>
      <location filename="../../playground/ui/shell/help_boxes.py" />
      <source>Tab</source>
      <translation>Tab</translation>
    </message>
    <message>
      <location filename="../../playground/ui/shell/help_boxes.py" />
      <source>Go to the next control</source>
      <translation>Ir al siguiente control</translation>
    </message>
    <message>
      <location filename="../../playground/ui/shell/help_boxes.py" />
      <source>Menu key</source>
      <translation>Tecla de menú</translation>
    </message>
    <message>
      <location filename="../../playground/ui/shell/help_boxes.py" />
      <source>Copy or save a chart or tokens</source>
      <translation>Copiar o guardar un gráfico o tokens</translation>
    </message>
    <message>
      <location filename="../../playground/ui/shell/help_boxes.py" />
      <source>Choose a token</source>
      <translation>Elegir un token</translation>
    </message>
    <message>
      <location filename="../../playground/ui/shell/help_boxes.py" />
      <source>Choose a candidate, and branch from it</source>
      <translation>Elegir un candidato y abrir una rama</translation>
    </message>
    <message>
      <location filename="../../playground/ui/shell/help_boxes.py" />
      <source>A card or a scene</source>
      <translation>Tarjeta o escena</translation>
    </message>
    <message>
      <location filename="../../playground/ui/shell/help_boxes.py" />
      <source>Move it</source>
      <translation>Moverla</translation>
    </message>
    <message>
      <location filename="../../playground/ui/shell/help_boxes.py" />
      <source>Delete key</source>
      <translation>Supr</translation>
    </message>
    <message>
      <location filename="../../playground/ui/shell/help_boxes.py" />
      <source>Remove it</source>
      <translation>Quitarla</translation>
    </message>
    <message>
      <location filename="../../playground/ui/shell/help_boxes.py" />
      <source>Presenting</source>
      <translation>Presentación</translation>
    </message>
    <message>
      <location filename="../../playground/ui/shell/help_boxes.py" />
      <source>Forward and backward</source>
      <translation>Avanzar y retroceder</translation>
    </message>
    <message>
      <location filename="../../playground/ui/shell/help_boxes.py" />
      <source>Arrows, Space, ↵, Backspace</source>
      <translation>Flechas, Espacio, ↵, Retroceso</translation>
    </message>
    <message>
      <location filename="../../playground/ui/shell/help_boxes.py" />
      <source>A number, then ↵</source>
      <translation>Un número y ↵</translation>
    </message>
    <message>
      <location filename="../../playground/ui/shell/help_boxes.py" />
      <source>Go to that scene</source>
      <translation>Ir a esa escena</translation>
    </message>
    <message>
      <location filename="../../playground/ui/shell/help_boxes.py" />
      <source>Overview</source>
      <translation>Vista general</translation>
    </message>
    <message>
      <location filename="../../playground/ui/shell/help_boxes.py" />
      <source>A prompt from the room</source>
      <translation>Un prompt del público</translation>
    </message>
    <message>
      <location filename="../../playground/ui/shell/help_boxes.py" />
      <source>Which words made it say that?</source>
      <translation>¿Qué palabras le hicieron decir eso?</translation>
    </message>
    <message>
      <location filename="../../playground/ui/shell/help_boxes.py" />
      <source>All controls</source>
      <translation>Todos los controles</translation>
    </message>
    <message>
      <location filename="../../playground/ui/shell/help_boxes.py" />
      <source>Choose a slider, and move it</source>
      <translation>Elegir un deslizador y moverlo</translation>
    </message>
    <message>
      <location filename="../../playground/ui/shell/help_boxes.py" />
      <source>Reset the scene</source>
      <translation>Restablecer la escena</translation>
    </message>
    <message>
      <location filename="../../playground/ui/shell/help_boxes.py" />
      <source>Blank the screen</source>
      <translation>Pantalla en negro</translation>
    </message>
    <message>
      <location filename="../../playground/ui/shell/help_boxes.py" />
      <source>Speaker's notes</source>
      <translation>Notas del ponente</translation>
    </message>
    <message>
      <location filename="../../playground/ui/shell/help_boxes.py" />
      <source>Write a token, or take it back</source>
      <translation>Escribir un token, o retirarlo</translation>
    </message>
    <message>
      <location filename="../../playground/ui/shell/help_boxes.py" />
      <source>Leave</source>
      <translation>Salir</translation>
    </message>
    <message>
      <location filename="../../playground/ui/shell/help_boxes.py" />
      <source>Pointer</source>
      <translation>Puntero</translation>
    </message>
    <message>
      <location filename="../../playground/ui/shell/help_boxes.py" />
      <source>Spotlight</source>
      <translation>Foco</translation>
    </message>
    <message>
      <location filename="../../playground/ui/shell/help_window.py" />
      <source>Glossary and manual</source>
      <translation>Glosario y manual</translation>
    </message>
    <message>
      <location filename="../../playground/ui/shell/help_window.py" />
      <source>Contents</source>
      <translation>Índice</translation>
    </message>
    <message>
      <location filename="../../playground/ui/shell/help_window.py" />
      <source>The manual is in English.</source>
      <translation>El manual está en inglés.</translation>
    </message>
    <message>
      <location filename="../../playground/ui/shell/manual.py" />
      <source>Glossary</source>
      <translation>Glosario</translation>
    </message>
    <message>
      <location filename="../../playground/ui/shell/manual.py" />
      <source>Term</source>
      <translation>Término</translation>
    </message>
    <message>
      <location filename="../../playground/ui/shell/manual.py" />
      <source>Meaning</source>
      <translation>Significado</translation>
    </message>
    <message>
      <location filename="../../playground/ui/shell/menu_items.py" />
      <source>Motion</source>
      <translation>Animaciones</translation>
    </message>
    <message>
      <location filename="../../playground/ui/shell/menu_items.py" />
      <source>Zoom in</source>
      <translation>Ampliar</translation>
    </message>
    <message>
      <location filename="../../playground/ui/shell/menu_items.py" />
      <source>Zoom out</source>
      <translation>Reducir</translation>
    </message>
    <message>
      <location filename="../../playground/ui/shell/menu_items.py" />
      <source>Zoom to fit</source>
      <translation>Ajustar</translation>
    </message>
    <message>
      <location filename="../../playground/ui/shell/menu_items.py" />
      <source>As the system</source>
      <translation>Como el sistema</translation>
    </message>
    <message>
      <location filename="../../playground/ui/shell/menu_items.py" />
      <source>Light</source>
      <translation>Claro</translation>
    </message>
    <message>
      <location filename="../../playground/ui/shell/menu_items.py" />
      <source>Dark</source>
      <translation>Oscuro</translation>
    </message>
    <message>
      <location filename="../../playground/ui/shell/menu_items.py" />
      <source>Light, high contrast</source>
      <translation>Claro, alto contraste</translation>
    </message>
    <message>
      <location filename="../../playground/ui/shell/menu_items.py" />
      <source>Dark, high contrast</source>
      <translation>Oscuro, alto contraste</translation>
    </message>
    <message>
      <location filename="../../playground/ui/shell/menu_items.py" />
      <source>The second screen, if there is one</source>
      <translation>La segunda pantalla, si la hay</translation>
    </message>
    <message>
      <location filename="../../playground/ui/shell/menus.py" />
      <source>&amp;File</source>
      <translation>&amp;Archivo</translation>
    </message>
    <message>
      <location filename="../../playground/ui/shell/menus.py" />
      <source>&amp;Edit</source>
      <translation>&amp;Editar</translation>
    </message>
    <message>
      <location filename="../../playground/ui/shell/menus.py" />
      <source>Undo</source>
      <translation>Deshacer</translation>
    </message>
    <message>
      <location filename="../../playground/ui/shell/menus.py" />
      <source>Redo</source>
      <translation>Rehacer</translation>
    </message>
    <message>
      <location filename="../../playground/ui/shell/menus.py" />
      <source>&amp;View</source>
      <translation>&amp;Ver</translation>
    </message>
    <message>
      <location filename="../../playground/ui/shell/menus.py" />
      <source>Full screen</source>
      <translation>Pantalla completa</translation>
    </message>
    <message>
      <location filename="../../playground/ui/shell/menus.py" />
      <source>New scenes</source>
      <translation>Escenas nuevas</translation>
    </message>
    <message>
      <location filename="../../playground/ui/shell/menus.py" />
      <source>Open…</source>
      <translation>Abrir…</translation>
    </message>
    <message>
      <location filename="../../playground/ui/shell/menus.py" />
      <source>Recent scenes</source>
      <translation>Escenas recientes</translation>
    </message>
    <message>
      <location filename="../../playground/ui/shell/menus.py" />
      <source>Export</source>
      <translation>Exportar</translation>
    </message>
    <message>
      <location filename="../../playground/ui/shell/menus.py" />
      <source>Choose a model…</source>
      <translation>Elegir un modelo…</translation>
    </message>
    <message>
      <location filename="../../playground/ui/shell/menus.py" />
      <source>Recent models</source>
      <translation>Modelos recientes</translation>
    </message>
    <message>
      <location filename="../../playground/ui/shell/menus.py" />
      <source>Quit</source>
      <translation>Salir</translation>
    </message>
    <message>
      <location filename="../../playground/ui/shell/menus.py" />
      <source>Copy the prompt's ids</source>
      <translation>Copiar los ids del prompt</translation>
    </message>
    <message>
      <location filename="../../playground/ui/shell/menus.py" />
      <source>Copy the output's text</source>
      <translation>Copiar el texto de la salida</translation>
    </message>
    <message>
      <location filename="../../playground/ui/shell/menus.py" />
      <source>&amp;Scenes</source>
      <translation>E&amp;scenas</translation>
    </message>
    <message>
      <location filename="../../playground/ui/shell/menus.py" />
      <source>Theme</source>
      <translation>Tema</translation>
    </message>
    <message>
      <location filename="../../playground/ui/shell/menus.py" />
      <source>Language</source>
      <translation>Idioma</translation>
    </message>
    <message>
      <location filename="../../playground/ui/shell/menus.py" />
      <source>&amp;Help</source>
      <translation>Ay&amp;uda</translation>
    </message>
    <message>
      <location filename="../../playground/ui/shell/menus.py" />
      <source>The tour in {count} minutes</source>
      <translation>El recorrido en {count} minutos</translation>
    </message>
    <message>
      <location filename="../../playground/ui/shell/menus.py" />
      <source>Manual</source>
      <translation>Manual</translation>
    </message>
    <message>
      <location filename="../../playground/ui/shell/menus.py" />
      <source>Copy diagnostics</source>
      <translation>Copiar diagnóstico</translation>
    </message>
    <message>
      <location filename="../../playground/ui/shell/menus.py" />
      <source>About Token Playground</source>
      <translation>Acerca de Token Playground</translation>
    </message>
    <message>
      <location filename="../../playground/ui/shell/menus.py" />
      <source>Capture as a reveal</source>
      <translation>Capturar como continuación</translation>
    </message>
    <message>
      <location filename="../../playground/ui/shell/menus.py" />
      <source>Duplicate the scene</source>
      <translation>Duplicar la escena</translation>
    </message>
    <message>
      <location filename="../../playground/ui/shell/menus.py" />
      <source>Forward</source>
      <translation>Avanzar</translation>
    </message>
    <message>
      <location filename="../../playground/ui/shell/menus.py" />
      <source>Backward</source>
      <translation>Retroceder</translation>
    </message>
    <message>
      <location filename="../../playground/ui/shell/menus.py" />
      <source>Back to my work</source>
      <translation>Volver a mi trabajo</translation>
    </message>
    <message>
      <location filename="../../playground/ui/shell/menus.py" />
      <source>Check before the talk</source>
      <translation>Comprobar antes de la charla</translation>
    </message>
    <message>
      <location filename="../../playground/ui/shell/menus.py" />
      <source>Present on</source>
      <translation>Presentar en</translation>
    </message>
    <message>
      <location filename="../../playground/ui/shell/menus.py" />
      <source>&amp;Run</source>
      <translation>E&amp;jecutar</translation>
    </message>
    <message>
      <location filename="../../playground/ui/shell/menus.py" />
      <source>None yet</source>
      <translation>Ninguno aún</translation>
    </message>
    <message>
      <location filename="../../playground/ui/shell/quitting.py" />
      <source>If you quit now, your latest changes are lost. A copy elsewhere keeps your scenes, and your work as one more.</source>
      <translation>Si sales ahora, se perderán tus últimos cambios. Una copia en otro lugar conserva tus escenas, y tu trabajo como una escena más.</translation>
    </message>
    <message>
      <location filename="../../playground/ui/shell/quitting.py" />
      <source>Save a copy…</source>
      <translation>Guardar una copia…</translation>
    </message>
    <message>
      <location filename="../../playground/ui/shell/quitting.py" />
      <source>Save a copy</source>
      <translation>Guardar una copia</translation>
    </message>
    <message>
      <location filename="../../playground/ui/shell/quitting.py" />
      <source>My work</source>
      <translation>Mi trabajo</translation>
    </message>
    <message>
      <location filename="../../playground/ui/shell/quitting.py" />
      <source>Quit anyway</source>
      <translation>Salir de todos modos</translation>
    </message>
    <message>
      <location filename="../../playground/ui/shell/self_test.py" />
      <source>The self-test failed at “{name}”: {why}</source>
      <translation>La autocomprobación falló en «{name}»: {why}</translation>
    </message>
    <message>
      <location filename="../../playground/ui/shell/stage_keys.py" />
      <source>Parts of the slide</source>
      <translation>Partes de la diapositiva</translation>
    </message>
    <message>
      <location filename="../../playground/ui/shell/status_bar.py" />
      <source>The model has stopped. {key} loads it again.</source>
      <translation>El modelo se ha detenido. {key} lo carga de nuevo.</translation>
    </message>
    <message>
      <location filename="../../playground/ui/shell/status_bar.py" />
      <source>{count} other machines</source>
      <translation>Otros {count} equipos</translation>
    </message>
    <message>
      <location filename="../../playground/ui/shell/status_bar.py" />
      <source>{gpu}, {layers} layers</source>
      <translation>{gpu}, {layers} capas</translation>
    </message>
    <message>
      <location filename="../../playground/ui/shell/status_bar.py" />
      <source>CPU, 1 thread</source>
      <translation>CPU, 1 hilo</translation>
    </message>
    <message>
      <location filename="../../playground/ui/shell/status_bar.py" />
      <source>CPU, up to {count} threads</source>
      <translation>CPU, hasta {count} hilos</translation>
    </message>
    <message>
      <location filename="../../playground/ui/shell/status_bar.py" />
      <source>Another machine</source>
      <translation>Otro equipo</translation>
    </message>
    <message>
      <location filename="../../playground/ui/shell/window.py" />
      <source>Scenes, models, tokenizers and texts</source>
      <translation>Escenas, modelos, tokenizadores y textos</translation>
    </message>
    <message>
      <location filename="../../playground/ui/shell/window.py" />
      <source>Open</source>
      <translation>Abrir</translation>
    </message>
    <message>
      <location filename="../../playground/ui/shell/window.py" />
      <source>Save the scenes</source>
      <translation>Guardar las escenas</translation>
    </message>
    <message>
      <location filename="../../playground/ui/shell/window.py" />
      <source>Open a text</source>
      <translation>Abrir un texto</translation>
    </message>
    <message>
      <location filename="../../playground/ui/shell/window.py" />
      <source>{name} is a tokenizer's file. Open it in Tokenize.</source>
      <translation>{name} es un archivo de un tokenizador. Ábrelo en Tokenizar.</translation>
    </message>
    <message>
      <location filename="../../playground/ui/slides/chain_dials.py" />
      <source>Keeps {kept} of {count}</source>
      <translation>Deja {kept} de {count}</translation>
    </message>
    <message>
      <location filename="../../playground/ui/slides/dials.py" />
      <source>{count:,} of {total:,} stages fit</source>
      <translation>Caben {count:,} de {total:,} etapas</translation>
    </message>
    <message>
      <location filename="../../playground/ui/slides/dials.py" />
      <source>The chain is too long for its sliders to fit</source>
      <translation>La cadena es tan larga que no caben sus deslizadores</translation>
    </message>
    <message>
      <location filename="../../playground/ui/slides/edits.py" />
      <source>Move a stage</source>
      <translation>Mover una etapa</translation>
    </message>
    <message>
      <location filename="../../playground/ui/slides/edits.py" />
      <source>Typing</source>
      <translation>Escritura</translation>
    </message>
    <message>
      <location filename="../../playground/ui/slides/layout.py" />
      <source>Some parts have no room at all</source>
      <translation>Algunas partes se quedan sin sitio</translation>
    </message>
    <message>
      <location filename="../../playground/ui/slides/live.py" />
      <source>Enter writes a token · {keys} asks why · Esc goes back</source>
      <translation>Intro escribe un token · {keys} pregunta por qué · Esc vuelve</translation>
    </message>
    <message>
      <location filename="../../playground/ui/slides/live.py" />
      <source>Type the beginning of a text</source>
      <translation>Escribe el comienzo de un texto</translation>
    </message>
    <message>
      <location filename="../../playground/ui/slides/live.py" />
      <source>Esc goes back</source>
      <translation>Esc para volver</translation>
    </message>
    <message>
      <location filename="../../playground/ui/slides/offstage.py" />
      <source>not recorded yet</source>
      <translation>aún sin grabar</translation>
    </message>
    <message>
      <location filename="../../playground/ui/slides/view.py" />
      <source>Slide</source>
      <translation>Diapositiva</translation>
    </message>
    <message>
      <location filename="../../playground/ui/slides/view.py" />
      <source>+ and − move this slider</source>
      <translation>+ y − mueven este deslizador</translation>
    </message>
    <message>
      <location filename="../../playground/ui/slides/view.py" />
      <source>Esc or a click elsewhere ends the typing</source>
      <translation>Esc o un clic fuera termina la edición</translation>
    </message>
    <message>
      <location filename="../../playground/ui/slides/view.py" />
      <source>Double-click to choose it</source>
      <translation>Haz doble clic para elegirlo</translation>
    </message>
    <message>
      <location filename="../../playground/ui/slides/view.py" />
      <source>Space cuts · Enter reveals</source>
      <translation>Espacio corta · Intro revela</translation>
    </message>
    <message>
      <location filename="../../playground/ui/slides/words.py" />
      <source>“{text}” is cut short</source>
      <translation>«{text}» queda cortado</translation>
    </message>
    <message>
      <location filename="../../playground/ui/style/glossary.py" />
      <source>A token is a piece of text, often a word or a part of one. The model knows it only by its number, the id.</source>
      <translation>Un token es un trozo de texto, a menudo una palabra o parte de una. El modelo solo lo conoce por su número, el id.</translation>
    </message>
    <message>
      <location filename="../../playground/ui/style/glossary.py" />
      <source>The mark ·</source>
      <translation>La marca ·</translation>
    </message>
    <message>
      <location filename="../../playground/ui/style/glossary.py" />
      <source>In a token, · stands for a space.</source>
      <translation>En un token, · representa un espacio.</translation>
    </message>
    <message>
      <location filename="../../playground/ui/style/glossary.py" />
      <source>A tokenizer cuts text into tokens. Each family of models has its own.</source>
      <translation>Un tokenizador corta el texto en tokens. Cada familia de modelos tiene el suyo.</translation>
    </message>
    <message>
      <location filename="../../playground/ui/style/glossary.py" />
      <source>The context is how many tokens the model can read at once: the prompt and the output together.</source>
      <translation>El contexto es cuántos tokens puede leer el modelo a la vez: el prompt y la salida juntos.</translation>
    </message>
    <message>
      <location filename="../../playground/ui/style/glossary.py" />
      <source>Logit</source>
      <translation>Logit</translation>
    </message>
    <message>
      <location filename="../../playground/ui/style/glossary.py" />
      <source>A logit is the raw score that the model gives a token, before it becomes a probability. Higher means likelier.</source>
      <translation>Un logit es la puntuación bruta que el modelo da a un token, antes de convertirla en probabilidad. Cuanto más alto, más probable.</translation>
    </message>
    <message>
      <location filename="../../playground/ui/style/glossary.py" />
      <source>Chain</source>
      <translation>Cadena</translation>
    </message>
    <message>
      <location filename="../../playground/ui/style/glossary.py" />
      <source>The chain is the list of stages that choose the next token. From the top down, each cuts candidates or changes their chances, and the last one picks.</source>
      <translation>La cadena es la lista de etapas que eligen el siguiente token. De arriba abajo, cada una descarta candidatos o cambia sus probabilidades, y la última elige.</translation>
    </message>
    <message>
      <location filename="../../playground/ui/style/glossary.py" />
      <source>Mass</source>
      <translation>Masa</translation>
    </message>
    <message>
      <location filename="../../playground/ui/style/glossary.py" />
      <source>Mass is probability added up: the share of the model's own probability that some tokens hold together.</source>
      <translation>La masa es probabilidad sumada: la parte de la probabilidad del propio modelo que reúnen unos tokens.</translation>
    </message>
    <message>
      <location filename="../../playground/ui/style/glossary.py" />
      <source>The seed is the number that the random draws start from. With the same seed and settings, the model writes the same text.</source>
      <translation>La semilla es el número del que parten los sorteos. Con la misma semilla y los mismos ajustes, el modelo escribe el mismo texto.</translation>
    </message>
    <message>
      <location filename="../../playground/ui/style/glossary.py" />
      <source>Bits</source>
      <translation>Bits</translation>
    </message>
    <message>
      <location filename="../../playground/ui/style/glossary.py" />
      <source>Bits measure surprise or doubt: 0 is certainty, 1 is a coin toss, and each further bit doubles the choices.</source>
      <translation>Los bits miden la sorpresa o la duda: 0 es certeza, 1 es lanzar una moneda y cada bit más duplica las opciones.</translation>
    </message>
    <message>
      <location filename="../../playground/ui/style/glossary.py" />
      <source>Perplexity</source>
      <translation>Perplejidad</translation>
    </message>
    <message>
      <location filename="../../playground/ui/style/glossary.py" />
      <source>Perplexity is how hard a text is for the model to predict. At 20, it is as if it chose each token from 20 equally likely ones.</source>
      <translation>La perplejidad dice cuánto le cuesta al modelo predecir un texto. Con 20, es como si eligiera cada token entre 20 igual de probables.</translation>
    </message>
    <message>
      <location filename="../../playground/ui/style/glossary.py" />
      <source>Parameters are the numbers that a model has learned. M counts them in millions, and B in billions.</source>
      <translation>Los parámetros son los números que ha aprendido un modelo. M los cuenta en millones y B, en miles de millones.</translation>
    </message>
    <message>
      <location filename="../../playground/ui/style/glossary.py" />
      <source>Quantisation</source>
      <translation>Cuantización</translation>
    </message>
    <message>
      <location filename="../../playground/ui/style/glossary.py" />
      <source>Quantisation is how finely a model's numbers are stored. F16 keeps 16 binary digits of each; Q8 and Q4 keep about 8 and 4, for a smaller file and a less exact model.</source>
      <translation>La cuantización es la precisión con que se guardan los números de un modelo. F16 conserva 16 dígitos binarios de cada uno; Q8 y Q4, unos 8 y 4: el archivo es menor y el modelo, menos exacto.</translation>
    </message>
    <message>
      <location filename="../../playground/ui/style/stage_remarks.py" />
      <source>Picks one of the {count} that are left</source>
      <translation>Elige uno de los {count} que quedan</translation>
    </message>
    <message>
      <location filename="../../playground/ui/style/stage_remarks.py" />
      <source>At 0, keeps only the likeliest</source>
      <translation>Con 0, deja solo el más probable</translation>
    </message>
    <message>
      <location filename="../../playground/ui/style/stage_remarks.py" />
      <source>Picks the only token that is left</source>
      <translation>Elige el único token que queda</translation>
    </message>
    <message>
      <location filename="../../playground/ui/style/stage_remarks.py" />
      <source>Picks the likeliest of {count}</source>
      <translation>Elige el más probable de {count}</translation>
    </message>
    <message>
      <location filename="../../playground/ui/style/stage_remarks.py" />
      <source>Keeps {kept} of {count} and picks one</source>
      <translation>Deja {kept} de {count} y elige uno</translation>
    </message>
    <message>
      <location filename="../../playground/ui/style/stage_remarks.py" />
      <source>it is set to neutral</source>
      <translation>su valor es neutro</translation>
    </message>
    <message>
      <location filename="../../playground/ui/style/stage_remarks.py" />
      <source>{stage} left one</source>
      <translation>{stage} dejó uno</translation>
    </message>
    <message>
      <location filename="../../playground/ui/style/stage_remarks.py" />
      <source>{stage} overrides it</source>
      <translation>{stage} la anula</translation>
    </message>
    <message>
      <location filename="../../playground/ui/style/stage_remarks.py" />
      <source>Greedy picks the same</source>
      <translation>Voraz elige lo mismo</translation>
    </message>
    <message>
      <location filename="../../playground/ui/style/stage_remarks.py" />
      <source>under 2 pass the threshold</source>
      <translation>menos de 2 pasan el umbral</translation>
    </message>
    <message>
      <location filename="../../playground/ui/style/tokenizer_titles.py" />
      <source>characters</source>
      <translation>caracteres</translation>
    </message>
    <message>
      <location filename="../../playground/ui/style/tokenizer_titles.py" />
      <source>words</source>
      <translation>palabras</translation>
    </message>
    <message>
      <location filename="../../playground/ui/style/wording.py" />
      <source>{count:g} in 10{power}</source>
      <translation>{count:g} de cada 10{power}</translation>
    </message>
    <message>
      <location filename="../../playground/ui/style/wording.py" />
      <source>The model ended its text with {marker}</source>
      <translation>El modelo terminó su texto con {marker}</translation>
    </message>
    <message>
      <location filename="../../playground/ui/style/wording.py" />
      <source>Stopped at the length limit</source>
      <translation>Se paró en el límite de longitud</translation>
    </message>
    <message>
      <location filename="../../playground/ui/style/wording.py" />
      <source>Stopped at the stop string {text}</source>
      <translation>Se paró en el texto de parada {text}</translation>
    </message>
    <message>
      <location filename="../../playground/ui/style/wording.py" />
      <source>Stopped: the context is full</source>
      <translation>Se paró: el contexto está lleno</translation>
    </message>
    <message>
      <location filename="../../playground/ui/style/wording.py" />
      <source>Stopped: {why}</source>
      <translation>Se paró: {why}</translation>
    </message>
    <message>
      <location filename="../../playground/ui/style/wording.py" />
      <source>Stopped by you</source>
      <translation>Lo paraste tú</translation>
    </message>
    <message>
      <location filename="../../playground/ui/style/wording.py" />
      <source>Paused</source>
      <translation>En pausa</translation>
    </message>
    <message>
      <location filename="../../playground/ui/style/wording.py" />
      <source>1 token</source>
      <translation>1 token</translation>
    </message>
    <message>
      <location filename="../../playground/ui/style/wording.py" />
      <source>{count:,} tokens</source>
      <translation>{count:,} tokens</translation>
    </message>
    <message>
      <location filename="../../playground/ui/style/wording.py" />
      <source>recorded, then live</source>
      <translation>grabado, luego en vivo</translation>
    </message>
    <message>
      <location filename="../../playground/ui/style/wording.py" />
      <source>recorded</source>
      <translation>grabado</translation>
    </message>
    <message>
      <location filename="../../playground/ui/talk/exporting/exporter.py" />
      <source>The output's steps as {kind}…</source>
      <translation>Los pasos de la salida como {kind}…</translation>
    </message>
    <message>
      <location filename="../../playground/ui/talk/exporting/exporter.py" />
      <source>This page's table as {kind}…</source>
      <translation>La tabla de esta página como {kind}…</translation>
    </message>
    <message>
      <location filename="../../playground/ui/talk/exporting/exporter.py" />
      <source>Copied the picture</source>
      <translation>Imagen copiada</translation>
    </message>
    <message>
      <location filename="../../playground/ui/talk/exporting/exporter.py" />
      <source>Making the handout…</source>
      <translation>Creando los apuntes…</translation>
    </message>
    <message>
      <location filename="../../playground/ui/talk/exporting/exporter.py" />
      <source>Making the web page…</source>
      <translation>Creando la página web…</translation>
    </message>
    <message>
      <location filename="../../playground/ui/talk/exporting/exporter.py" />
      <source>Copy as a picture</source>
      <translation>Copiar como imagen</translation>
    </message>
    <message>
      <location filename="../../playground/ui/talk/exporting/exporter.py" />
      <source>Shape of pictures</source>
      <translation>Formato de las imágenes</translation>
    </message>
    <message>
      <location filename="../../playground/ui/talk/exporting/exporter.py" />
      <source>Web page…</source>
      <translation>Página web…</translation>
    </message>
    <message>
      <location filename="../../playground/ui/talk/exporting/exporter.py" />
      <source>All scenes as a PDF handout…</source>
      <translation>Todas las escenas como apuntes en PDF…</translation>
    </message>
    <message>
      <location filename="../../playground/ui/talk/exporting/exporter.py" />
      <source>The same, with the speaker's notes…</source>
      <translation>Lo mismo, con las notas…</translation>
    </message>
    <message>
      <location filename="../../playground/ui/talk/exporting/exporter.py" />
      <source>A copy of the scenes without the notes…</source>
      <translation>Una copia de las escenas sin las notas…</translation>
    </message>
    <message>
      <location filename="../../playground/ui/talk/exporting/exporter.py" />
      <source>That is this talk's own file, and would lose its notes. Choose another name.</source>
      <translation>Ese es el archivo de esta charla, y perdería sus notas. Elige otro nombre.</translation>
    </message>
    <message>
      <location filename="../../playground/ui/talk/exporting/exporter.py" />
      <source>Save as {kind}…</source>
      <translation>Guardar como {kind}…</translation>
    </message>
    <message>
      <location filename="../../playground/ui/talk/exporting/web_page.py" />
      <source>Reveal</source>
      <translation>Revelar</translation>
    </message>
    <message>
      <location filename="../../playground/ui/talk/exporting/web_page.py" />
      <source>The picture in words</source>
      <translation>La imagen en palabras</translation>
    </message>
    <message>
      <location filename="../../playground/ui/talk/exporting/web_page.py" />
      <source>This page needs JavaScript. Open it in a web browser.</source>
      <translation>Esta página necesita JavaScript. Ábrela en un navegador.</translation>
    </message>
    <message>
      <location filename="../../playground/ui/talk/panel.py" />
      <source>Set up any workspace, then capture it. {key} presents the scenes in order.</source>
      <translation>Prepara cualquier espacio de trabajo y captúralo. {key} presenta las escenas en orden.</translation>
    </message>
    <message>
      <location filename="../../playground/ui/talk/panel.py" />
      <source>+ Capture</source>
      <translation>+ Capturar</translation>
    </message>
    <message>
      <location filename="../../playground/ui/talk/panel.py" />
      <source>Update</source>
      <translation>Actualizar</translation>
    </message>
    <message>
      <location filename="../../playground/ui/talk/panel.py" />
      <source>+ Text</source>
      <translation>+ Texto</translation>
    </message>
    <message>
      <location filename="../../playground/ui/talk/panel.py" />
      <source>Duplicate</source>
      <translation>Duplicar</translation>
    </message>
    <message>
      <location filename="../../playground/ui/talk/panel.py" />
      <source>Title</source>
      <translation>Título</translation>
    </message>
    <message>
      <location filename="../../playground/ui/talk/panel.py" />
      <source>Caption</source>
      <translation>Subtítulo</translation>
    </message>
    <message>
      <location filename="../../playground/ui/talk/panel.py" />
      <source>A line under the title</source>
      <translation>Una línea bajo el título</translation>
    </message>
    <message>
      <location filename="../../playground/ui/talk/panel.py" />
      <source>Open the tour</source>
      <translation>Abrir el recorrido</translation>
    </message>
    <message>
      <location filename="../../playground/ui/talk/panel.py" />
      <source>A caption takes at most {limit:,} characters. The notes take more.</source>
      <translation>Un subtítulo admite como máximo {limit:,} caracteres. En las notas caben más.</translation>
    </message>
    <message>
      <location filename="../../playground/ui/talk/panel.py" />
      <source>Keep what is on screen as a new scene</source>
      <translation>Guardar lo que se ve como escena nueva</translation>
    </message>
    <message>
      <location filename="../../playground/ui/talk/panel.py" />
      <source>Put what is on screen into this scene</source>
      <translation>Poner lo que se ve en esta escena</translation>
    </message>
    <message>
      <location filename="../../playground/ui/talk/panel.py" />
      <source>A slide of text, with a picture or a link</source>
      <translation>Una diapositiva de texto, con una imagen o un enlace</translation>
    </message>
    <message>
      <location filename="../../playground/ui/talk/panel.py" />
      <source>Move up</source>
      <translation>Subir</translation>
    </message>
    <message>
      <location filename="../../playground/ui/talk/panel.py" />
      <source>Move down</source>
      <translation>Bajar</translation>
    </message>
    <message>
      <location filename="../../playground/ui/talk/preview.py" />
      <source>This is what the room will see</source>
      <translation>Esto es lo que verá el público</translation>
    </message>
    <message>
      <location filename="../../playground/ui/talk/preview.py" />
      <source>Steps forward inside this scene</source>
      <translation>Pasos adelante dentro de esta escena</translation>
    </message>
    <message>
      <location filename="../../playground/ui/talk/preview.py" />
      <source>Not all of it fits. {what}</source>
      <translation>No cabe todo. {what}</translation>
    </message>
    <message>
      <location filename="../../playground/ui/talk/preview.py" />
      <source>step {step} of</source>
      <translation>paso {step} de</translation>
    </message>
    <message>
      <location filename="../../playground/ui/talk/scene_banner.py" />
      <source>This is a copy of scene {number}. Your own work is put aside.</source>
      <translation>Esta es una copia de la escena {number}. Tu trabajo está guardado aparte.</translation>
    </message>
    <message>
      <location filename="../../playground/ui/talk/scene_banner.py" />
      <source>As you left it</source>
      <translation>Tal como lo dejaste</translation>
    </message>
    <message>
      <location filename="../../playground/ui/talk/scene_banner.py" />
      <source>It takes the place of your work on this page. Undo brings that back.</source>
      <translation>Sustituye a tu trabajo en esta página. Deshacer lo recupera.</translation>
    </message>
    <message>
      <location filename="../../playground/ui/talk/scene_banner.py" />
      <source>Workspace</source>
      <translation>Espacio de trabajo</translation>
    </message>
    <message>
      <location filename="../../playground/ui/talk/scene_banner.py" />
      <source>This is a copy of a scene. Your own work is put aside.</source>
      <translation>Esta es una copia de una escena. Tu trabajo está guardado aparte.</translation>
    </message>
    <message>
      <location filename="../../playground/ui/talk/scene_banner.py" />
      <source>What you type here goes into scene {number}.</source>
      <translation>Lo que escribas aquí va a la escena {number}.</translation>
    </message>
    <message>
      <location filename="../../playground/ui/talk/scene_banner.py" />
      <source>Scene {number} keeps these changes only if you press Update.</source>
      <translation>La escena {number} solo cambia si pulsas Actualizar.</translation>
    </message>
    <message>
      <location filename="../../playground/ui/talk/scene_list.py" />
      <source>recording, {share:.0%}</source>
      <translation>grabando, {share:.0%}</translation>
    </message>
    <message>
      <location filename="../../playground/ui/talk/scene_list.py" />
      <source>Not all of it fits</source>
      <translation>No cabe todo</translation>
    </message>
    <message>
      <location filename="../../playground/ui/talk/speaker.py" />
      <source>This scene has no notes.</source>
      <translation>Esta escena no tiene notas.</translation>
    </message>
    <message>
      <location filename="../../playground/ui/talk/speaker.py" />
      <source>The next slide</source>
      <translation>La siguiente diapositiva</translation>
    </message>
    <message>
      <location filename="../../playground/ui/talk/speaker.py" />
      <source>Next: {scene}</source>
      <translation>Después: {scene}</translation>
    </message>
    <message>
      <location filename="../../playground/ui/talk/speaker.py" />
      <source>Steps left in this scene: {count}</source>
      <translation>Pasos que quedan en esta escena: {count}</translation>
    </message>
    <message>
      <location filename="../../playground/ui/talk/speaker.py" />
      <source>This is the last scene.</source>
      <translation>Esta es la última escena.</translation>
    </message>
    <message>
      <location filename="../../playground/ui/talk/stage.py" />
      <source>→ goes on · Esc leaves · Right-click for more</source>
      <translation>→ avanza · Esc sale · Clic derecho para más</translation>
    </message>
    <message>
      <location filename="../../playground/ui/talk/stage.py" />
      <source>Scene {number}: press Enter</source>
      <translation>Escena {number}: pulsa Intro</translation>
    </message>
    <message>
      <location filename="../../playground/ui/talk/stage.py" />
      <source>Esc goes back to the slide</source>
      <translation>Esc vuelve a la diapositiva</translation>
    </message>
    <message>
      <location filename="../../playground/ui/talk/stage.py" />
      <source>First show a prompt, or press Q and take one from the room</source>
      <translation>Muestra antes un prompt, o pulsa Q y toma uno del público</translation>
    </message>
    <message>
      <location filename="../../playground/ui/talk/stage.py" />
      <source>There is no scene {number}</source>
      <translation>No hay escena {number}</translation>
    </message>
    <message>
      <location filename="../../playground/ui/talk/text_form.py" />
      <source>Text, in Markdown: **bold**, *italic*, `code`, and - for a list</source>
      <translation>Texto en Markdown: **negrita**, *cursiva*, `código` y - para una lista</translation>
    </message>
    <message>
      <location filename="../../playground/ui/talk/text_form.py" />
      <source>A link, shown with its QR code</source>
      <translation>Un enlace, con su código QR</translation>
    </message>
    <message>
      <location filename="../../playground/ui/talk/text_form.py" />
      <source>What the picture shows, for those who cannot see it</source>
      <translation>Qué muestra la imagen, para quien no pueda verla</translation>
    </message>
    <message>
      <location filename="../../playground/ui/talk/text_form.py" />
      <source>Pictures</source>
      <translation>Imágenes</translation>
    </message>
    <message>
      <location filename="../../playground/ui/talk/text_form.py" />
      <source>Picture</source>
      <translation>Imagen</translation>
    </message>
    <message>
      <location filename="../../playground/ui/talk/text_form.py" />
      <source>Picture…</source>
      <translation>Imagen…</translation>
    </message>
    <message>
      <location filename="../../playground/ui/talk/text_form.py" />
      <source>Remove</source>
      <translation>Quitar</translation>
    </message>
    <message>
      <location filename="../../playground/ui/talk/text_form.py" />
      <source>This is not a web address, so it has no QR code.</source>
      <translation>No es una dirección web: no lleva código QR.</translation>
    </message>
    <message>
      <location filename="../../playground/ui/talk/text_form.py" />
      <source>A text slide takes at most {limit:,} characters.</source>
      <translation>Una diapositiva de texto admite como mucho {limit:,} caracteres.</translation>
    </message>
    <message>
      <location filename="../../playground/ui/talk/text_form.py" />
      <source>Link</source>
      <translation>Enlace</translation>
    </message>
    <message>
      <location filename="../../playground/ui/talk/text_form.py" />
      <source>What the picture shows</source>
      <translation>Qué muestra la imagen</translation>
    </message>
    <message>
      <location filename="../../playground/ui/widgets/dialogs.py" />
      <source>All files (*)</source>
      <translation>Todos los archivos (*)</translation>
    </message>
    <message>
      <location filename="../../playground/ui/widgets/fields.py" />
      <source>{name}: {low:,} to {high:,}</source>
      <translation>{name}: de {low:,} a {high:,}</translation>
    </message>
    <message>
      <location filename="../../playground/ui/widgets/fields.py" />
      <source>It stays at {value}.</source>
      <translation>Se queda en {value}.</translation>
    </message>
    <message>
      <location filename="../../playground/ui/widgets/fields.py" />
      <source>Type a number from {low:,} to {high:,}.</source>
      <translation>Escribe un número de {low:,} a {high:,}.</translation>
    </message>
    <message>
      <location filename="../../playground/ui/widgets/fields.py" />
      <source>Type a whole number from {low:,} to {high:,}.</source>
      <translation>Escribe un número entero de {low:,} a {high:,}.</translation>
    </message>
    <message>
      <location filename="../../playground/ui/widgets/text_editor.py" />
      <source>[…] Too long to edit here; all of it is used. Paste to replace it, or Delete.</source>
      <translation>[…] Demasiado largo para editarlo aquí; se usa entero. Pega otro para reemplazarlo, o pulsa Supr.</translation>
    </message>
    <message>
      <location filename="../../playground/ui/widgets/text_editor.py" />
      <source>The pasted text</source>
      <translation>El texto pegado</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/compare/many_samples.py" />
      <source>Seed {seed}, {count} samples and up to {tokens} repeat this whole table, with the same model, machine, prompt and chain. The samples are one batch: a run alone may differ.</source>
      <translation>La semilla {seed}, {count} muestras y hasta {tokens} repiten toda esta tabla, con el mismo modelo, equipo, prompt y cadena. Las muestras forman un lote: una generación por separado puede salir distinta.</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/compare/many_samples.py" />
      <source>Variety: the share of neighbouring token pairs that differ, over all samples. Repeats: the share of three-token runs that came earlier in the same sample. Chance: that the model, with no chain, writes this. ∎: the model ended its text.</source>
      <translation>Variedad: la parte de los pares de tokens vecinos que son distintos, entre todas las muestras. Repetición: la parte de los tramos de tres tokens que ya salieron en la misma muestra. Probabilidad: la de que el modelo, sin cadena, escriba esto. ∎: el modelo terminó su texto.</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/compare/many_samples.py" />
      <source>These samples were recorded in another batch, so the model may write others.</source>
      <translation>Estas muestras se grabaron en otro lote, así que el modelo puede escribir otras.</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/compare/many_samples.py" />
      <source>Open in Generate</source>
      <translation>Abrir en Generar</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/compare/many_samples.py" />
      <source>Samples</source>
      <translation>Muestras</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/compare/many_samples.py" />
      <source>Generating {count} samples as one batch</source>
      <translation>Generando {count} muestras en un solo lote</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/compare/many_samples.py" />
      <source>Double-click a sample to look inside it</source>
      <translation>Haz doble clic en una muestra para verla por dentro</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/compare/many_samples.py" />
      <source>Load a model to sample.</source>
      <translation>Carga un modelo para generar muestras.</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/compare/many_samples.py" />
      <source>Sample</source>
      <translation>Muestra</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/compare/many_samples.py" />
      <source>Repeats</source>
      <translation>Repetición</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/compare/many_samples.py" />
      <source>Chance</source>
      <translation>Prob.</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/compare/moved_page.py" />
      <source>Change what is compared</source>
      <translation>Cambiar lo que se compara</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/compare/moved_page.py" />
      <source>Give B another prompt, chain or model.</source>
      <translation>Dale a B otro prompt, otra cadena u otro modelo.</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/compare/moved_page.py" />
      <source>The model</source>
      <translation>El modelo</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/compare/moved_page.py" />
      <source>The chains</source>
      <translation>Las cadenas</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/compare/moved_page.py" />
      <source>The two prompts</source>
      <translation>Los dos prompts</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/compare/moved_page.py" />
      <source>≈ Approximate without the model</source>
      <translation>≈ Aproximado sin el modelo</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/compare/sample_rows.py" />
      <source>{count} of {total}</source>
      <translation>{count} de {total}</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/compare/sample_rows.py" />
      <source>Different texts</source>
      <translation>Textos distintos</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/compare/sample_rows.py" />
      <source>Variety</source>
      <translation>Variedad</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/compare/second_model.py" />
      <source>The same model</source>
      <translation>El mismo modelo</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/compare/second_model.py" />
      <source>The same model as A</source>
      <translation>El mismo modelo que A</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/compare/second_model.py" />
      <source>Another model…</source>
      <translation>Otro modelo…</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/compare/side_by_side.py" />
      <source>Copy A</source>
      <translation>Copiar A</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/compare/side_by_side.py" />
      <source>They part at token {at:,}: A writes {a} and B writes {b}</source>
      <translation>Se separan en el token {at:,}: A escribe {a} y B escribe {b}</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/compare/side_by_side.py" />
      <source>Generating</source>
      <translation>Generando</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/compare/side_by_side.py" />
      <source>Both write the same {count:,} tokens</source>
      <translation>Ambas escriben los mismos {count:,} tokens</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/compare/side_by_side.py" />
      <source>Copy a chain</source>
      <translation>Copiar una cadena</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/compare/side_by_side.py" />
      <source>Give B the same chain as A</source>
      <translation>Dar a B la misma cadena que a A</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/compare/side_pane.py" />
      <source>Output {letter}</source>
      <translation>Salida {letter}</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/compare/side_pane.py" />
      <source>Load a model to compare.</source>
      <translation>Carga un modelo para comparar.</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/compare/side_pane.py" />
      <source>token {at:,}</source>
      <translation>token {at:,}</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/compare/side_pane.py" />
      <source>, approximate</source>
      <translation>, aproximado</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/compare/slides.py" />
      <source>New seed</source>
      <translation>Otra semilla</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/compare/slides.py" />
      <source>Prompt B</source>
      <translation>Prompt B</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/compare/sweep_controls.py" />
      <source>Change the samples</source>
      <translation>Cambiar las muestras</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/compare/sweep_controls.py" />
      <source>First value</source>
      <translation>Primer valor</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/compare/sweep_controls.py" />
      <source>Last value</source>
      <translation>Último valor</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/compare/sweep_controls.py" />
      <source>from</source>
      <translation>de</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/compare/sweep_controls.py" />
      <source>to</source>
      <translation>a</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/compare/sweep_controls.py" />
      <source>samples that differ in</source>
      <translation>muestras que varían en</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/compare/workspace.py" />
      <source>+ Prompt B</source>
      <translation>+ Prompt B</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/compare/workspace.py" />
      <source>Same as A</source>
      <translation>Igual que A</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/compare/workspace.py" />
      <source>Length</source>
      <translation>Longitud</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/compare/workspace.py" />
      <source>Change the limit</source>
      <translation>Cambiar el límite</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/compare/workspace.py" />
      <source>Change prompt B</source>
      <translation>Cambiar el prompt B</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/compare/workspace.py" />
      <source>Chain A</source>
      <translation>Cadena A</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/compare/workspace.py" />
      <source>Chain B</source>
      <translation>Cadena B</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/compare/workspace.py" />
      <source>Give B a prompt of its own</source>
      <translation>Dar a B su propio prompt</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/compare/workspace.py" />
      <source>up to</source>
      <translation>hasta</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/explore/answers_page.py" />
      <source>The whole chance is the product of the tokens', so longer answers score lower. Per token is their geometric mean.</source>
      <translation>La probabilidad total es el producto de las de los tokens, así que las respuestas largas puntúan menos. «Por token» es su media geométrica.</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/explore/answers_page.py" />
      <source>Only the first {count} answers are scored.</source>
      <translation>Solo se puntúan las primeras {count} respuestas.</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/explore/answers_page.py" />
      <source>Click an answer to see which words make it likely.</source>
      <translation>Haz clic en una respuesta para ver qué palabras la hacen probable.</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/explore/answers_page.py" />
      <source>Answers, one on each line</source>
      <translation>Respuestas, una por línea</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/explore/answers_page.py" />
      <source>Type up to twelve. Until then, the model's own favourites are shown.</source>
      <translation>Escribe hasta doce. Mientras tanto se muestran las favoritas del modelo.</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/explore/answers_page.py" />
      <source>Choose an answer</source>
      <translation>Elegir una respuesta</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/explore/answers_page.py" />
      <source>Type an answer at the left.</source>
      <translation>Escribe una respuesta a la izquierda.</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/explore/attention_page.py" />
      <source>This is where the last position looks as it predicts the next token. It does not prove that those tokens cause the answer.</source>
      <translation>Aquí mira la última posición al predecir el siguiente token. No prueba que esos tokens causen la respuesta.</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/explore/attention_page.py" />
      <source>Click a token to find the head that reads it most.</source>
      <translation>Haz clic en un token para ver la cabeza que más lo lee.</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/explore/attention_page.py" />
      <source>0 is the mean</source>
      <translation>0 es la media</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/explore/attention_page.py" />
      <source>Layer</source>
      <translation>Capa</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/explore/attention_page.py" />
      <source>Head</source>
      <translation>Cabeza</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/explore/futures_page.py" />
      <source>Beam search finds a path {times:,.1f} times as likely as the greedy one.</source>
      <translation>La búsqueda en haz halla un camino {times:,.1f} veces más probable que el voraz.</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/explore/futures_page.py" />
      <source>The recording ends here.</source>
      <translation>La grabación termina aquí.</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/explore/futures_page.py" />
      <source>Beam search, step {step} of {steps}: it keeps the {count} likeliest paths.</source>
      <translation>Búsqueda en haz, paso {step} de {steps}: sigue con los {count} caminos más probables.</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/explore/futures_page.py" />
      <source>Here beam search finds nothing likelier than the greedy path.</source>
      <translation>Aquí la búsqueda en haz no halla nada más probable que el camino voraz.</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/explore/futures_page.py" />
      <source>Beam search finds a path that is only just likelier than the greedy one.</source>
      <translation>La búsqueda en haz encuentra un camino apenas más probable que el voraz.</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/explore/futures_page.py" />
      <source>Hides paths under {share}</source>
      <translation>Oculta los caminos de menos del {share}</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/explore/futures_page.py" />
      <source>Hides nothing</source>
      <translation>No oculta nada</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/explore/futures_page.py" />
      <source>Tree of futures</source>
      <translation>Árbol de futuros</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/explore/futures_page.py" />
      <source>Beams</source>
      <translation>Haces</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/explore/futures_page.py" />
      <source>Prune</source>
      <translation>Podar</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/explore/futures_page.py" />
      <source>Step through the search</source>
      <translation>Ver la búsqueda paso a paso</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/explore/futures_page.py" />
      <source>Click a token to choose its path and grow it further. Drag to move the tree.</source>
      <translation>Haz clic en un token para elegir su camino y hacerlo crecer. Arrastra para mover el árbol.</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/explore/futures_page.py" />
      <source>Grow the tree</source>
      <translation>Hacer crecer el árbol</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/explore/futures_page.py" />
      <source>The whole tree</source>
      <translation>Todo el árbol</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/explore/futures_page.py" />
      <source>Next step</source>
      <translation>Paso siguiente</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/explore/futures_page.py" />
      <source>Change the tree</source>
      <translation>Cambiar el árbol</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/explore/futures_page.py" />
      <source>The chain</source>
      <translation>La cadena</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/explore/futures_page.py" />
      <source>beams</source>
      <translation>haces</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/explore/layers_page.py" />
      <source>Each layer's vector is put through the model's own last step, as if it had stopped there. Early layers were not trained for that, so odd guesses do not prove that they know nothing.</source>
      <translation>El vector de cada capa pasa por el último paso del modelo, como si parara ahí. Las primeras capas no se entrenaron para eso: un favorito raro no prueba que no sepan nada.</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/explore/layers_page.py" />
      <source>A token</source>
      <translation>Un token</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/explore/layers_page.py" />
      <source>All layers</source>
      <translation>Todas las capas</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/explore/layers_page.py" />
      <source>Or click a row.</source>
      <translation>O haz clic en una fila.</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/explore/layers_page.py" />
      <source>Follow a token</source>
      <translation>Seguir un token</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/explore/layers_page.py" />
      <source>Follow</source>
      <translation>Seguir a</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/explore/layers_page.py" />
      <source>the last layer's guess</source>
      <translation>el favorito de la última capa</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/explore/layers_page.py" />
      <source>Next layer</source>
      <translation>Capa siguiente</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/explore/layers_page.py" />
      <source>Reveal layer by layer</source>
      <translation>Mostrar capa a capa</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/explore/slides.py" />
      <source>A token or an answer</source>
      <translation>Un token o una respuesta</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/explore/slides.py" />
      <source>Other answers…</source>
      <translation>Otras respuestas…</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/explore/slides.py" />
      <source>Another token or answer…</source>
      <translation>Otro token u otra respuesta…</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/explore/slides.py" />
      <source>Compare two prompts</source>
      <translation>Comparar dos prompts</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/explore/slides.py" />
      <source>Another token</source>
      <translation>Otro token</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/explore/slides.py" />
      <source>Go to a neighbour</source>
      <translation>Ir a un vecino</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/explore/vectors_page.py" />
      <source>An id picks one row of a learned table. Near rows were used alike, which does not prove that they mean the same.</source>
      <translation>Un id elige una fila de una tabla aprendida. Las filas cercanas se usaron de forma parecida, lo que no prueba que signifiquen lo mismo.</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/explore/vectors_page.py" />
      <source>That text is several tokens, so its first is shown. </source>
      <translation>Ese texto son varios tokens, así que se muestra el primero. </translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/explore/vectors_page.py" />
      <source>A space counts. Click a neighbour; Undo goes back.</source>
      <translation>El espacio cuenta. Haz clic en un vecino; con Deshacer vuelves.</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/explore/words_page.py" />
      <source>A dash means that nothing would be left for the model to read.</source>
      <translation>Una raya indica que al modelo no le quedaría nada que leer.</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/explore/words_page.py" />
      <source>Beyond {count} words it goes by sentences, and by the last {count} of those.</source>
      <translation>Con más de {count} palabras va por frases, hasta las últimas {count}.</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/explore/words_page.py" />
      <source>Purple: the chance falls without it. Teal: it rises. Click one to compare the prompt with and without it.</source>
      <translation>Morado: al quitarla, la probabilidad baja. Turquesa: sube. Haz clic en una para comparar el prompt con y sin ella.</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/explore/words_page.py" />
      <source>{token}, or type another token or answer</source>
      <translation>{token}, o escribe otro token u otra respuesta</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/explore/words_page.py" />
      <source>Which words make it say</source>
      <translation>Qué palabras le hacen decir</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/explore/words_page.py" />
      <source>Stop</source>
      <translation>Parar</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/explore/workspace.py" />
      <source>Example</source>
      <translation>Ejemplo</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/explore/workspace.py" />
      <source>It replaces the prompt. Undo brings that back.</source>
      <translation>Sustituye el prompt. Deshacer lo recupera.</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/explore/workspace.py" />
      <source>At the marked token</source>
      <translation>En el token marcado</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/generate/branches.py" />
      <source>The model's chance of writing this path, up to here</source>
      <translation>La probabilidad de que el modelo escriba este camino, hasta aquí</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/generate/chart_pane.py" />
      <source>Probability</source>
      <translation>Probabilidad</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/generate/chart_pane.py" />
      <source>Log scale</source>
      <translation>Escala log</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/generate/chart_pane.py" />
      <source>Logits</source>
      <translation>Logits</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/generate/chart_pane.py" />
      <source>The arithmetic</source>
      <translation>Las cuentas</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/generate/chart_pane.py" />
      <source>The chain at a glance</source>
      <translation>La cadena de un vistazo</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/generate/chart_pane.py" />
      <source>The long tail</source>
      <translation>La cola larga</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/generate/chart_pane.py" />
      <source>Rank curve</source>
      <translation>Curva por puesto</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/generate/chart_pane.py" />
      <source>Table</source>
      <translation>Tabla</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/generate/chart_pane.py" />
      <source>Choose a model at the top left to see the candidates for the next token.</source>
      <translation>Elige un modelo arriba a la izquierda para ver los candidatos a siguiente token.</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/generate/chart_pane.py" />
      <source>Whole chain</source>
      <translation>Toda la cadena</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/generate/chart_pane.py" />
      <source>Roll 1,000 times</source>
      <translation>Sortear 1000 veces</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/generate/chart_pane.py" />
      <source>Why not…? Type any text</source>
      <translation>¿Por qué no…? Escribe algo</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/generate/chart_pane.py" />
      <source>Use it</source>
      <translation>Usarlo</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/generate/chart_pane.py" />
      <source>Its rule</source>
      <translation>Su regla</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/generate/chart_pane.py" />
      <source>The candidates for the next token will appear here when the model is ready.</source>
      <translation>Los candidatos a siguiente token aparecerán aquí cuando el modelo esté listo.</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/generate/chart_pane.py" />
      <source>Next token</source>
      <translation>Siguiente token</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/generate/chart_pane.py" />
      <source>Branch with this text</source>
      <translation>Crear una rama con este texto</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/generate/chart_pane.py" />
      <source>token {at:,} of {count:,}</source>
      <translation>token {at:,} de {count:,}</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/generate/chart_pane.py" />
      <source>next token</source>
      <translation>siguiente token</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/generate/chart_pane.py" />
      <source>Click a candidate to branch from it.</source>
      <translation>Haz clic en un candidato para crear una rama.</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/generate/chart_pane.py" />
      <source>| marks how often the rolls fell there</source>
      <translation>| marca cuánto salió en los sorteos</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/generate/chart_pane.py" />
      <source>  | marks the chance as generated</source>
      <translation>  | marca la probabilidad al generarse</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/generate/chart_pane.py" />
      <source>What if</source>
      <translation>¿Y si…?</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/generate/chart_pane.py" />
      <source>Not picked yet</source>
      <translation>Aún sin elegir</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/generate/chat_editor.py" />
      <source>Open as a chat</source>
      <translation>Abrir como chat</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/generate/chat_editor.py" />
      <source>Remove this message</source>
      <translation>Quitar este mensaje</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/generate/chat_editor.py" />
      <source>Message from {role}</source>
      <translation>Mensaje de {role}</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/generate/chat_editor.py" />
      <source>Instructions (optional)</source>
      <translation>Instrucciones (opcional)</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/generate/chat_editor.py" />
      <source>Your message</source>
      <translation>Tu mensaje</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/generate/chat_editor.py" />
      <source>The first words of its reply</source>
      <translation>Las primeras palabras de su respuesta</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/generate/chat_editor.py" />
      <source>Its reply</source>
      <translation>Su respuesta</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/generate/chat_editor.py" />
      <source>+ Message</source>
      <translation>+ Mensaje</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/generate/chat_editor.py" />
      <source>Keep the reply</source>
      <translation>Conservar respuesta</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/generate/chat_editor.py" />
      <source>Think first</source>
      <translation>Pensar antes</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/generate/chat_editor.py" />
      <source>Add a message</source>
      <translation>Añadir un mensaje</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/generate/chat_editor.py" />
      <source>More from llama.cpp</source>
      <translation>Más de llama.cpp</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/generate/chat_editor.py" />
      <source>From the user</source>
      <translation>Del usuario</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/generate/chat_editor.py" />
      <source>From the assistant: begin its reply yourself</source>
      <translation>Del asistente: empieza tú su respuesta</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/generate/chat_editor.py" />
      <source>Switch thinking</source>
      <translation>Activar o desactivar Pensar antes</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/generate/chat_editor.py" />
      <source>Change the template</source>
      <translation>Cambiar la plantilla</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/generate/chat_editor.py" />
      <source>Remove a message</source>
      <translation>Quitar un mensaje</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/generate/chat_editor.py" />
      <source>its own</source>
      <translation>propia</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/generate/chat_editor.py" />
      <source>Template: {name}</source>
      <translation>Plantilla: {name}</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/generate/chat_editor.py" />
      <source>Add the output as the assistant's turn</source>
      <translation>Añadir la salida como turno del asistente</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/generate/chat_editor.py" />
      <source>The model's own</source>
      <translation>La del modelo</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/generate/chat_editor.py" />
      <source>System instructions</source>
      <translation>Instrucciones del sistema</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/generate/first_steps.py" />
      <source>Press Generate, and the model goes on from the prompt.</source>
      <translation>Pulsa Generar y el modelo continuará el prompt.</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/generate/first_steps.py" />
      <source>Click a token that it wrote, to see what else it could have been.</source>
      <translation>Haz clic en un token de la salida para ver qué otros eran posibles.</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/generate/first_steps.py" />
      <source>Begin here:</source>
      <translation>Empieza aquí:</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/generate/first_steps.py" />
      <source>Move Temperature, and watch the chart. The other stages can wait.</source>
      <translation>Mueve Temperatura y mira el gráfico. Las demás etapas pueden esperar.</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/generate/limits.py" />
      <source>Length limit</source>
      <translation>Límite de longitud</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/generate/limits.py" />
      <source>Stop strings</source>
      <translation>Textos de parada</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/generate/limits.py" />
      <source>Change the stop strings</source>
      <translation>Cambiar los textos de parada</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/generate/limits.py" />
      <source>or at any of these texts:</source>
      <translation>o en cualquiera de estos textos:</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/generate/limits.py" />
      <source>One on each line. \n stands for a line end.</source>
      <translation>Uno por línea. \n representa un salto de línea.</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/generate/limits.py" />
      <source>Stop after this many tokens</source>
      <translation>Parar tras este número de tokens</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/generate/output_pane.py" />
      <source>The model's entropy. At n bits it is as unsure as among 2ⁿ equals.</source>
      <translation>La entropía del modelo. Con n bits duda tanto como entre 2ⁿ opciones iguales.</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/generate/output_pane.py" />
      <source>From sample {number} of a batch of {count}. Generate writes alone, so the same seed may give another text.</source>
      <translation>Viene de la muestra {number} de un lote de {count}. Generar escribe por separado, así que la misma semilla puede dar otro texto.</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/generate/output_pane.py" />
      <source>The model's tokens will appear here once a model is loaded.</source>
      <translation>Los tokens del modelo aparecerán aquí cuando cargues uno.</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/generate/output_pane.py" />
      <source>Output as text</source>
      <translation>Salida como texto</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/generate/output_pane.py" />
      <source>Uncertainty at each step</source>
      <translation>Incertidumbre en cada paso</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/generate/output_pane.py" />
      <source>up to {tokens}</source>
      <translation>hasta {tokens}</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/generate/output_pane.py" />
      <source>written by {name}</source>
      <translation>escrito por {name}</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/generate/output_pane.py" />
      <source>more orange = less likely</source>
      <translation>más naranja = menos probable</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/generate/output_pane.py" />
      <source>The model is reading the prompt…</source>
      <translation>El modelo está leyendo el prompt…</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/generate/output_pane.py" />
      <source>Branches ({count})</source>
      <translation>Ramas ({count})</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/generate/output_pane.py" />
      <source>or a stop</source>
      <translation>o parada</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/generate/prompt_pane.py" />
      <source>Colour each token by how surprising the model finds it</source>
      <translation>Colorear cada token según cuánto sorprende al modelo</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/generate/prompt_pane.py" />
      <source>Type above, and see the text cut into tokens.</source>
      <translation>Escribe arriba y verás el texto cortado en tokens.</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/generate/prompt_pane.py" />
      <source>Surprise</source>
      <translation>Sorpresa</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/generate/prompt_pane.py" />
      <source>Choose a template</source>
      <translation>Elegir una plantilla</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/generate/prompt_pane.py" />
      <source>The prompt's tokens</source>
      <translation>Los tokens del prompt</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/generate/prompt_pane.py" />
      <source>Switch Text and Chat</source>
      <translation>Cambiar entre Texto y Chat</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/generate/prompt_pane.py" />
      <source>Copy the ids</source>
      <translation>Copiar los ids</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/generate/prompt_pane.py" />
      <source>How {name} cuts it</source>
      <translation>Cómo lo corta {name}</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/generate/prompt_pane.py" />
      <source>What the model reads</source>
      <translation>Lo que lee el modelo</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/generate/prompt_pane.py" />
      <source>Chat</source>
      <translation>Chat</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/generate/prompt_pane.py" />
      <source>The model's tokenizer</source>
      <translation>El tokenizador del modelo</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/generate/prompt_tokens.py" />
      <source>{tokens} · perplexity {value:,.1f}</source>
      <translation>{tokens} · perplejidad {value:,.1f}</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/generate/prompt_tokens.py" />
      <source>{tokens} · {count:,} characters</source>
      <translation>{tokens} · {count:,} caracteres</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/generate/prompt_tokens.py" />
      <source>{tokens} · too long to score</source>
      <translation>{tokens} · muy largo para evaluar</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/generate/prompt_tokens.py" />
      <source>default system</source>
      <translation>sistema por defecto</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/generate/prompt_tokens.py" />
      <source>The model gave it {share}: {bits:.1f} bits</source>
      <translation>El modelo le dio {share}: {bits:.1f} bits</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/generate/prompt_tokens.py" />
      <source>From the chat template</source>
      <translation>De la plantilla de chat</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/generate/prompt_tokens.py" />
      <source>Added by the tokenizer</source>
      <translation>Añadido por el tokenizador</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/generate/prompt_tokens.py" />
      <source>The template's default system prompt</source>
      <translation>El prompt de sistema por defecto de la plantilla</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/generate/prompt_tokens.py" />
      <source>typed, but read as a marker</source>
      <translation>escrito, pero leído como marcador</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/generate/slides.py" />
      <source>Pause</source>
      <translation>Pausa</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/generate/slides.py" />
      <source>Continue from here</source>
      <translation>Seguir desde aquí</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/generate/slides.py" />
      <source>Why not</source>
      <translation>Por qué no</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/generate/slides.py" />
      <source>Why not {text}?</source>
      <translation>¿Por qué no {text}?</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/generate/step_content.py" />
      <source>fell at {number:.4f}</source>
      <translation>cayó en {number:.4f}</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/generate/step_content.py" />
      <source>What if: this chain would pick {now}, not {was}.</source>
      <translation>¿Y si…? Esta cadena elegiría {now}, no {was}.</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/generate/step_content.py" />
      <source>you forced this token</source>
      <translation>forzaste este token</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/generate/step_content.py" />
      <source>What if: this chain picks nothing here. It wrote {was}.</source>
      <translation>¿Y si…? Esta cadena no elige nada aquí. Se escribió {was}.</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/generate/step_content.py" />
      <source>What if: only the model can tell the pick. It wrote {was}.</source>
      <translation>¿Y si…? Solo el modelo sabe qué se elegiría. Escribió {was}.</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/generate/step_content.py" />
      <source>What if: this chain would also pick {was}.</source>
      <translation>¿Y si…? Esta cadena también elegiría {was}.</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/generate/transport.py" />
      <source>1 token/s</source>
      <translation>1 token/s</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/generate/transport.py" />
      <source>{pace:g} tokens/s</source>
      <translation>{pace:g} tokens/s</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/generate/transport.py" />
      <source>Full speed</source>
      <translation>Al máximo</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/generate/transport.py" />
      <source>Pace</source>
      <translation>Ritmo</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/generate/transport.py" />
      <source>Start from the prompt</source>
      <translation>Empezar desde el prompt</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/generate/transport.py" />
      <source>Pause, or go on writing</source>
      <translation>Pausar o seguir escribiendo</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/generate/transport.py" />
      <source>Write one token</source>
      <translation>Escribir un token</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/generate/transport.py" />
      <source>Take back the last token</source>
      <translation>Retirar el último token</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/generate/transport.py" />
      <source>End the run</source>
      <translation>Terminar la generación</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/generate/what_if.py" />
      <source>Put back the chain and seed that wrote this token</source>
      <translation>Recuperar la cadena y la semilla que escribieron este token</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/generate/what_if.py" />
      <source>Restore</source>
      <translation>Restaurar</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/generate/what_if.py" />
      <source>Write a new branch. The old one stays.</source>
      <translation>Escribir una rama nueva. La anterior se conserva.</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/generate/why_not.py" />
      <source>{token} ranks {rank} at {share}</source>
      <translation>{token} está en el puesto {rank}, con {share}</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/generate/why_not.py" />
      <source>That is {count} tokens, {pieces}, with a chance of {share} together. </source>
      <translation>Son {count} tokens, {pieces}, con una probabilidad conjunta de {share}. </translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/generate/why_not.py" />
      <source>{stage} cut it</source>
      <translation>{stage} lo cortó</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/generate/why_not.py" />
      <source>the chain picks nothing here</source>
      <translation>la cadena no elige nada aquí</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/generate/why_not.py" />
      <source>Greedy takes only the likeliest</source>
      <translation>Voraz solo toma el más probable</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/generate/why_not.py" />
      <source>it is the pick, at a chance of {share}</source>
      <translation>es el elegido, con una probabilidad de {share}</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/generate/why_not.py" />
      <source>the chain gives it a chance of {share}</source>
      <translation>la cadena le da una probabilidad de {share}</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/generate/why_not.py" />
      <source>it had a chance of {share}, and the draw fell elsewhere</source>
      <translation>tenía una probabilidad de {share} y el sorteo cayó en otro</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/generate/workspace.py" />
      <source>Drag a stage to reorder it. Click one to see the chart at that point of the chain.</source>
      <translation>Arrastra una etapa para moverla. Haz clic en una para ver el gráfico en ese punto.</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/generate/workspace.py" />
      <source>{tokens:.1f} tokens/s · {words:.1f} words/s</source>
      <translation>{tokens:.1f} tokens/s · {words:.1f} palabras/s</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/generate/workspace.py" />
      <source>{used:,} of {size:,} tokens of context</source>
      <translation>{used:,} de {size:,} tokens de contexto</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/generate/workspace.py" />
      <source>Ready</source>
      <translation>Listo</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/guess/cost_page.py" />
      <source>A costs more</source>
      <translation>A cuesta más</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/guess/cost_page.py" />
      <source>The same</source>
      <translation>Cuestan igual</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/guess/cost_page.py" />
      <source>B costs more</source>
      <translation>B cuesta más</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/guess/cost_page.py" />
      <source>Press A, B, or = for the same. Enter gives another pair.</source>
      <translation>Pulsa A, B, o = si cuestan igual. Intro da otro par.</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/guess/cost_page.py" />
      <source>Another pair</source>
      <translation>Otro par</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/guess/cost_page.py" />
      <source>Right.</source>
      <translation>Correcto.</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/guess/cost_page.py" />
      <source>No.</source>
      <translation>No.</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/guess/cost_page.py" />
      <source>Its tokens</source>
      <translation>Sus tokens</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/guess/cost_page.py" />
      <source>Text A</source>
      <translation>Texto A</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/guess/cost_page.py" />
      <source>Text B</source>
      <translation>Texto B</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/guess/cost_page.py" />
      <source>Which takes more tokens?</source>
      <translation>¿Cuál ocupa más tokens?</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/guess/cut_page.py" />
      <source>{found} of {real} cuts found, {extra} too many.</source>
      <translation>Cortes acertados: {found} de {real}; de más: {extra}.</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/guess/cut_page.py" />
      <source> It also cuts inside a letter's bytes.</source>
      <translation> También corta entre los bytes de una letra.</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/guess/cut_page.py" />
      <source>Slowly</source>
      <translation>Despacio</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/guess/cut_page.py" />
      <source>The real tokens</source>
      <translation>Los tokens reales</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/guess/cut_page.py" />
      <source>Click between letters, or use ← → and Space. Enter reveals.</source>
      <translation>Haz clic entre letras, o usa ← → y Espacio. Intro revela.</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/guess/cut_page.py" />
      <source>Change the word</source>
      <translation>Cambiar la palabra</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/guess/cut_page.py" />
      <source>Exactly right.</source>
      <translation>Exacto.</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/guess/cut_page.py" />
      <source>Word</source>
      <translation>Palabra</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/guess/cut_page.py" />
      <source>Next word</source>
      <translation>Otra palabra</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/guess/cut_page.py" />
      <source>Where does the tokenizer cut it?</source>
      <translation>¿Dónde la corta el tokenizador?</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/guess/letters.py" />
      <source>The word to cut</source>
      <translation>La palabra que hay que cortar</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/guess/next_page.py" />
      <source>guess</source>
      <translation>intento</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/guess/next_page.py" />
      <source>probability</source>
      <translation>probabilidad</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/guess/next_page.py" />
      <source>A guess</source>
      <translation>Un intento</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/guess/next_page.py" />
      <source>Type a guess, then Enter</source>
      <translation>Escribe un intento y pulsa Intro</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/guess/next_page.py" />
      <source>Guesses</source>
      <translation>Intentos</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/guess/next_page.py" />
      <source>Enter with no guess reveals; again, it goes on with the likeliest token.</source>
      <translation>Intro sin escribir nada revela; otra vez, sigue con el token más probable.</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/guess/next_page.py" />
      <source>What comes next?</source>
      <translation>¿Qué viene después?</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/guess/next_page.py" />
      <source>Load a model to play this.</source>
      <translation>Carga un modelo para jugar.</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/guess/next_page.py" />
      <source>Add a guess</source>
      <translation>Añadir un intento</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/guess/next_page.py" />
      <source>That token is only part of a character. Click another.</source>
      <translation>Ese token es solo parte de un carácter. Haz clic en otro.</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/guess/slides.py" />
      <source>Another word…</source>
      <translation>Otra palabra…</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/guess/slides.py" />
      <source>Cut after letter {at}</source>
      <translation>Cortar tras la letra {at}</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/text/markdown.py" />
      <source>The text is too long</source>
      <translation>El texto es demasiado largo</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/text/pictures.py" />
      <source>{name} is not a picture that can be read. Save it as PNG or JPEG.</source>
      <translation>{name} no es una imagen que se pueda leer. Guárdala como PNG o JPEG.</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/text/pictures.py" />
      <source>{name} is over the limit of {limit:g} MB for a picture.</source>
      <translation>{name} supera el límite de {limit:g} MB para una imagen.</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/text/slides.py" />
      <source>QR code</source>
      <translation>Código QR</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/tokenize/choosers.py" />
      <source>Choose the tokenizers</source>
      <translation>Elegir los tokenizadores</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/tokenize/ids_page.py" />
      <source>Their tokens will appear here.</source>
      <translation>Sus tokens aparecerán aquí.</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/tokenize/ids_page.py" />
      <source>Left out, as no token has them: {ids}.</source>
      <translation>Se omite lo que no es el id de ningún token: {ids}.</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/tokenize/ids_page.py" />
      <source>Left out, as ids go from 0 to {last}: {ids}.</source>
      <translation>Los ids van de 0 a {last}, así que se omite: {ids}.</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/tokenize/ids_page.py" />
      <source>Ids</source>
      <translation>Ids</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/tokenize/ids_page.py" />
      <source>Paste ids, with brackets, commas, spaces or lines between them</source>
      <translation>Pega ids separados por corchetes, comas, espacios o líneas</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/tokenize/ids_page.py" />
      <source>Their tokens</source>
      <translation>Sus tokens</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/tokenize/ids_page.py" />
      <source>Their text</source>
      <translation>Su texto</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/tokenize/ids_page.py" />
      <source>Use as the text</source>
      <translation>Usar como texto</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/tokenize/ids_page.py" />
      <source>Use the decoded text</source>
      <translation>Usar el texto decodificado</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/tokenize/languages_page.py" />
      <source>Tokens for the same meaning, where {name} is 1</source>
      <translation>Tokens para el mismo significado, con {name} = 1</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/tokenize/languages_page.py" />
      <source>* has unknown tokens, so it looks cheaper than it is.</source>
      <translation>* tiene tokens desconocidos, así que parece más barato de lo que es.</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/tokenize/languages_page.py" />
      <source>Tokens relative to the first language</source>
      <translation>Tokens en relación con el primer idioma</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/tokenize/languages_page.py" />
      <source>Text in</source>
      <translation>Texto en</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/tokenize/languages_page.py" />
      <source>Name of the language</source>
      <translation>Nombre del idioma</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/tokenize/languages_page.py" />
      <source>The text in this language</source>
      <translation>El texto en este idioma</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/tokenize/languages_page.py" />
      <source>Paste the same meaning in this language</source>
      <translation>Pega un texto que diga lo mismo en este idioma</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/tokenize/languages_page.py" />
      <source>Reset all</source>
      <translation>Restablecer</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/tokenize/languages_page.py" />
      <source>Add a text of your own</source>
      <translation>Añadir un texto propio</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/tokenize/languages_page.py" />
      <source>Edit the languages</source>
      <translation>Editar los idiomas</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/tokenize/languages_page.py" />
      <source>Another</source>
      <translation>Otro</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/tokenize/marked_tokens.py" />
      <source>{count:,} added</source>
      <translation>añadidos: {count:,}</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/tokenize/marked_tokens.py" />
      <source>{count:,} unknown</source>
      <translation>desconocidos: {count:,}</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/tokenize/marked_tokens.py" />
      <source>{count:,} changed (underlined)</source>
      <translation>cambiados: {count:,} (subrayados)</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/tokenize/marked_tokens.py" />
      <source>{count:,} bytes dropped (red bars)</source>
      <translation>bytes perdidos: {count:,} (barras rojas)</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/tokenize/marked_tokens.py" />
      <source>The tokens join to exactly the text</source>
      <translation>Los tokens unidos dan el texto exacto</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/tokenize/marked_tokens.py" />
      <source>Unknown: it stands for {text}</source>
      <translation>Desconocido: representa {text}</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/tokenize/marked_tokens.py" />
      <source>Changed from {text}</source>
      <translation>Antes era {text}</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/tokenize/marked_tokens.py" />
      <source>Dropped before it: {text}</source>
      <translation>Se perdió justo antes: {text}</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/tokenize/marked_tokens.py" />
      <source>The vocabulary writes it as {text}</source>
      <translation>El vocabulario lo escribe como {text}</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/tokenize/pipeline_page.py" />
      <source>Normalised</source>
      <translation>Normalizado</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/tokenize/pipeline_page.py" />
      <source>Pre-tokens</source>
      <translation>Pretokens</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/tokenize/pipeline_page.py" />
      <source>Pieces</source>
      <translation>Piezas</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/tokenize/pipeline_page.py" />
      <source>With special tokens</source>
      <translation>Con tokens especiales</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/tokenize/pipeline_page.py" />
      <source>this tokenizer does not show it</source>
      <translation>este tokenizador no lo muestra</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/tokenize/pipeline_page.py" />
      <source>The first {count:,} characters</source>
      <translation>Los primeros {count:,} caracteres</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/tokenize/pipeline_page.py" />
      <source>the text is left as it is</source>
      <translation>el texto queda como está</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/tokenize/pipeline_page.py" />
      <source>the text is rewritten first</source>
      <translation>primero se reescribe el texto</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/tokenize/pipeline_page.py" />
      <source>each one is in the vocabulary</source>
      <translation>todas están en el vocabulario</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/tokenize/pipeline_page.py" />
      <source>all that a model sees</source>
      <translation>lo único que ve un modelo</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/tokenize/pipeline_page.py" />
      <source>no piece crosses these borders</source>
      <translation>ninguna pieza cruza estos límites</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/tokenize/pipeline_page.py" />
      <source>none is added</source>
      <translation>no se añade ninguno</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/tokenize/side_by_side_page.py" />
      <source>Coloured, with a corner: another tokenizer cuts this part differently</source>
      <translation>Con color y una esquina: otro tokenizador corta esta parte de otra forma</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/tokenize/side_by_side_page.py" />
      <source>Tokens under each tokenizer</source>
      <translation>Tokens con cada tokenizador</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/tokenize/side_by_side_page.py" />
      <source>, {count:,} unknown</source>
      <translation>, desconocidos: {count:,}</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/tokenize/slides.py" />
      <source>{count:,} of {total:,} tokens. Length is in bytes.</source>
      <translation>{count:,} de {total:,} tokens. La longitud es en bytes.</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/tokenize/slides.py" />
      <source>Search by text or id</source>
      <translation>Busca por texto o id</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/tokenize/slides.py" />
      <source>Find a letter</source>
      <translation>Buscar letra</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/tokenize/slides.py" />
      <source>Id</source>
      <translation>Id</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/tokenize/slides.py" />
      <source>A form of the word</source>
      <translation>Una forma de la palabra</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/tokenize/text_pane.py" />
      <source>tokens per word</source>
      <translation>tokens por palabra</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/tokenize/text_pane.py" />
      <source>bytes</source>
      <translation>bytes</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/tokenize/text_pane.py" />
      <source>bytes per token</source>
      <translation>bytes por token</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/tokenize/text_pane.py" />
      <source>Type or paste a text, or drop a file</source>
      <translation>Escribe o pega un texto, o suelta un archivo</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/tokenize/text_pane.py" />
      <source>Context window</source>
      <translation>Ventana de contexto</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/tokenize/text_pane.py" />
      <source>Price</source>
      <translation>Precio</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/tokenize/text_pane.py" />
      <source>Share of a context of</source>
      <translation>Parte de un contexto de</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/tokenize/text_pane.py" />
      <source>Change the context</source>
      <translation>Cambiar el contexto</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/tokenize/text_pane.py" />
      <source>Change the price</source>
      <translation>Cambiar el precio</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/tokenize/text_pane.py" />
      <source>Price per million, $</source>
      <translation>Precio por millón, $</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/tokenize/text_pane.py" />
      <source>Use a sample</source>
      <translation>Usar una muestra</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/tokenize/tokens_page.py" />
      <source>{times:,} in the text, inside {tokens}</source>
      <translation>{times:,} en el texto, dentro de {tokens}</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/tokenize/tokens_page.py" />
      <source>Click a token, or select a word in the text</source>
      <translation>Haz clic en un token o selecciona una palabra</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/tokenize/tokens_page.py" />
      <source>The text's tokens will appear here.</source>
      <translation>Los tokens del texto aparecerán aquí.</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/tokenize/tokens_page.py" />
      <source>Opening {name}…</source>
      <translation>Abriendo {name}…</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/tokenize/tokens_page.py" />
      <source>  {kind} · {size:,} ids</source>
      <translation>  {kind} · {size:,} ids</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/tokenize/tokens_page.py" />
      <source>Other forms of</source>
      <translation>Otras formas de</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/tokenize/tokens_page.py" />
      <source>Doubtful: the file does not say how text is split</source>
      <translation>Dudoso: el archivo no indica cómo se divide el texto</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/tokenize/vocabulary_page.py" />
      <source>Stored as</source>
      <translation>Guardado como</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/tokenize/vocabulary_page.py" />
      <source>Bytes</source>
      <translation>Bytes</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/tokenize/vocabulary_page.py" />
      <source>All kinds</source>
      <translation>Todo tipo</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/tokenize/vocabulary_page.py" />
      <source>Letters</source>
      <translation>Letras</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/tokenize/vocabulary_page.py" />
      <source>Digits</source>
      <translation>Dígitos</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/tokenize/vocabulary_page.py" />
      <source>White space</source>
      <translation>Espacios</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/tokenize/vocabulary_page.py" />
      <source>Signs</source>
      <translation>Signos</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/tokenize/vocabulary_page.py" />
      <source>Part of a character</source>
      <translation>Parte de un carácter</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/tokenize/vocabulary_page.py" />
      <source>Special</source>
      <translation>Especial</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/tokenize/vocabulary_page.py" />
      <source>Search the vocabulary</source>
      <translation>Buscar en el vocabulario</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/tokenize/vocabulary_page.py" />
      <source>By id</source>
      <translation>Por id</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/tokenize/vocabulary_page.py" />
      <source>Longest</source>
      <translation>Más largos</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/tokenize/vocabulary_page.py" />
      <source>Shortest</source>
      <translation>Más cortos</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/tokenize/vocabulary_page.py" />
      <source>Reading the vocabulary…</source>
      <translation>Leyendo el vocabulario…</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/tokenize/workspace.py" />
      <source>Drop a text, a GGUF, or a tokenizer's file or folder on the window</source>
      <translation>Suelta en la ventana un texto, un GGUF, o el archivo o la carpeta de un tokenizador</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/tokenize/workspace.py" />
      <source>Markers are special</source>
      <translation>Leer marcadores</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/tokenize/workspace.py" />
      <source>Read a typed &lt;|endoftext|&gt; or [SEP] as its token, not as text</source>
      <translation>Leer un &lt;|endoftext|&gt; o [SEP] escrito como su token especial, no como texto</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/tokenize/workspace.py" />
      <source>Switch markers</source>
      <translation>Activar o desactivar marcadores</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/train/corpus_pane.py" />
      <source>As written</source>
      <translation>Tal cual</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/train/corpus_pane.py" />
      <source>No accents</source>
      <translation>Sin acentos</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/train/corpus_pane.py" />
      <source>Corpus</source>
      <translation>Corpus</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/train/corpus_pane.py" />
      <source>Type or paste a text to learn from, or drop a file</source>
      <translation>Escribe o pega un texto del que aprender, o suelta un archivo</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/train/corpus_pane.py" />
      <source>Vocabulary size</source>
      <translation>Vocabulario</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/train/corpus_pane.py" />
      <source>Special tokens</source>
      <translation>Tokens especiales</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/train/corpus_pane.py" />
      <source>Test sentence</source>
      <translation>Frase de prueba</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/train/corpus_pane.py" />
      <source>Change the training</source>
      <translation>Cambiar el entrenamiento</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/train/corpus_pane.py" />
      <source>On bytes</source>
      <translation>En bytes</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/train/corpus_pane.py" />
      <source>Lower case</source>
      <translation>Minúsculas</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/train/corpus_pane.py" />
      <source>: all that it holds</source>
      <translation>: no da para más</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/train/corpus_pane.py" />
      <source>Training…</source>
      <translation>Entrenando…</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/train/corpus_pane.py" />
      <source>Learned {count:,} tokens</source>
      <translation>Aprendió {count:,} tokens</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/train/descriptions.py" />
      <source>count</source>
      <translation>veces</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/train/descriptions.py" />
      <source>count ÷ parts</source>
      <translation>veces ÷ partes</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/train/descriptions.py" />
      <source>loss</source>
      <translation>pérdida</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/train/descriptions.py" />
      <source>Step {at:,} of {last:,}  </source>
      <translation>Paso {at:,} de {last:,}  </translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/train/descriptions.py" />
      <source>{size:,} tokens; the corpus takes {count:,}</source>
      <translation>{size:,} tokens; el corpus ocupa {count:,}</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/train/descriptions.py" />
      <source>{size:,} tokens; its trainer cuts the corpus into {count:,}</source>
      <translation>{size:,} tokens; su entrenador corta el corpus en {count:,}</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/train/descriptions.py" />
      <source>{keep:,} of {total:,} learned tokens</source>
      <translation>{keep:,} de {total:,} tokens aprendidos</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/train/descriptions.py" />
      <source>dropout {value:.2f}</source>
      <translation>dropout {value:.2f}</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/train/descriptions.py" />
      <source>smoothing {value:.3f}</source>
      <translation>suavizado {value:.3f}</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/train/descriptions.py" />
      <source>It begins with many substrings.</source>
      <translation>Empieza con muchos fragmentos.</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/train/descriptions.py" />
      <source>It begins with the alphabet.</source>
      <translation>Empieza con el alfabeto.</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/train/descriptions.py" />
      <source>Drops the {count:,} pieces that are missed least.</source>
      <translation>Descarta las {count:,} piezas menos necesarias.</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/train/descriptions.py" />
      <source>Joins {pair}.</source>
      <translation>Une {pair}.</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/train/descriptions.py" />
      <source>missed least</source>
      <translation>menos necesarias</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/train/descriptions.py" />
      <source>pair</source>
      <translation>par</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/train/descriptions.py" />
      <source>a whole word, or an unknown one</source>
      <translation>una palabra entera, o una desconocida</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/train/descriptions.py" />
      <source>the smallest units</source>
      <translation>las unidades mínimas</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/train/experiments_page.py" />
      <source>Tokens to keep</source>
      <translation>Tokens que conservar</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/train/experiments_page.py" />
      <source>Randomness</source>
      <translation>Azar</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/train/experiments_page.py" />
      <source>The corpus</source>
      <translation>El corpus</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/train/experiments_page.py" />
      <source>Roll again</source>
      <translation>Otro sorteo</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/train/experiments_page.py" />
      <source>Another cut</source>
      <translation>Otro corte</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/train/experiments_page.py" />
      <source>Keep only the commonest</source>
      <translation>Dejar los más comunes</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/train/experiments_page.py" />
      <source>Roll other cuts</source>
      <translation>Sortear otros cortes</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/train/file_page.py" />
      <source>The tokenizer's configuration</source>
      <translation>La configuración del tokenizador</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/train/file_page.py" />
      <source>Use in Tokenize</source>
      <translation>Usar en Tokenizar</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/train/file_page.py" />
      <source>Save the tokenizer</source>
      <translation>Guardar el tokenizador</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/train/file_page.py" />
      <source>[…] The saved file has all of it.</source>
      <translation>[…] El archivo guardado lo contiene todo.</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/train/file_page.py" />
      <source>Save it to use it here or in other programs</source>
      <translation>Guárdalo para usarlo aquí o en otros programas</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/train/real_merges_page.py" />
      <source>On {count:,} characters of your corpus: these steps in Python {python:,.2f} ms, the library in Rust {rust:,.2f} ms</source>
      <translation>Con {count:,} caracteres de tu corpus: estos pasos en Python, {python:,.2f} ms; la biblioteca en Rust, {rust:,.2f} ms</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/train/real_merges_page.py" />
      <source>The word at this step</source>
      <translation>La palabra en este paso</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/train/real_merges_page.py" />
      <source>Merges</source>
      <translation>Fusiones</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/train/real_merges_page.py" />
      <source>The tokenizer's own ids</source>
      <translation>Los ids propios del tokenizador</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/train/real_merges_page.py" />
      <source>step</source>
      <translation>paso</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/train/real_merges_page.py" />
      <source>makes</source>
      <translation>forma</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/train/real_merges_page.py" />
      <source>The lowest rank is always joined first</source>
      <translation>Siempre se une primero el par de menor puesto</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/train/real_merges_page.py" />
      <source>; same tokens</source>
      <translation>; mismos tokens</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/train/real_merges_page.py" />
      <source>; some tokens differ</source>
      <translation>; algunos tokens difieren</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/train/replay_page.py" />
      <source>Step of the training</source>
      <translation>Paso del entrenamiento</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/train/replay_page.py" />
      <source>Leading candidates</source>
      <translation>Mejores candidatos</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/train/replay_page.py" />
      <source>Play</source>
      <translation>Reproducir</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/train/three_page.py" />
      <source>Training all three: {share:.0%}</source>
      <translation>Entrenando los tres: {share:.0%}</translation>
    </message>
    <message>
      <location filename="../../playground/ui/workspaces/train/workspace.py" />
      <source>Drop a text on the window to learn from it</source>
      <translation>Suelta un texto en la ventana para usarlo como corpus</translation>
    </message>
    <message>
      <location filename="../../playground/sampling/table.py" />
      <source>Temperature</source>
      <translation>Temperatura</translation>
    </message>
    <message>
      <location filename="../../playground/sampling/table.py" />
      <source>Divides every logit by {0:g}</source>
      <translation>Divide cada logit entre {0:g}</translation>
    </message>
    <message>
      <location filename="../../playground/sampling/table.py" />
      <source>Divides every logit. Below 1 it favours the likely tokens; above 1 it evens them out.</source>
      <translation>Divide cada logit. Por debajo de 1 favorece a los tokens probables; por encima de 1 los iguala.</translation>
    </message>
    <message>
      <location filename="../../playground/sampling/table.py" />
      <source>Lower it for facts and code. Raise it for variety.</source>
      <translation>Bájala para datos y código. Súbela para más variedad.</translation>
    </message>
    <message>
      <location filename="../../playground/sampling/table.py" />
      <source>nothing changes</source>
      <translation>nada cambia</translation>
    </message>
    <message>
      <location filename="../../playground/sampling/table.py" />
      <source>Top-k</source>
      <translation>Top-k</translation>
    </message>
    <message>
      <location filename="../../playground/sampling/table.py" />
      <source>Keeps the top {0:,}</source>
      <translation>Deja como mucho {0:,}</translation>
    </message>
    <message>
      <location filename="../../playground/sampling/table.py" />
      <source>Keeps the k likeliest tokens. 0 keeps all.</source>
      <translation>Deja los k tokens más probables. Con 0 deja todos.</translation>
    </message>
    <message>
      <location filename="../../playground/sampling/table.py" />
      <source>Use it to cut off the long tail of unlikely tokens.</source>
      <translation>Úsalo para cortar la larga cola de tokens improbables.</translation>
    </message>
    <message>
      <location filename="../../playground/sampling/table.py" />
      <source>k or fewer came in</source>
      <translation>entraron k o menos</translation>
    </message>
    <message>
      <location filename="../../playground/sampling/table.py" />
      <source>k</source>
      <translation>k</translation>
    </message>
    <message>
      <location filename="../../playground/sampling/table.py" />
      <source>Top-p</source>
      <translation>Top-p</translation>
    </message>
    <message>
      <location filename="../../playground/sampling/table.py" />
      <source>Keeps leaders that add up to {0:g}</source>
      <translation>Deja los líderes que suman {0:g}</translation>
    </message>
    <message>
      <location filename="../../playground/sampling/table.py" />
      <source>Keeps the fewest likeliest tokens whose probabilities add up to p.</source>
      <translation>Deja el menor grupo de los tokens más probables cuyas probabilidades suman p.</translation>
    </message>
    <message>
      <location filename="../../playground/sampling/table.py" />
      <source>Use it to keep many tokens when the model is unsure and few when it is sure.</source>
      <translation>Úsalo para dejar muchos tokens cuando el modelo duda y pocos cuando está seguro.</translation>
    </message>
    <message>
      <location filename="../../playground/sampling/table.py" />
      <source>it takes all to reach p</source>
      <translation>hacen falta todos</translation>
    </message>
    <message>
      <location filename="../../playground/sampling/table.py" />
      <source>p</source>
      <translation>p</translation>
    </message>
    <message>
      <location filename="../../playground/sampling/table.py" />
      <source>Min-p</source>
      <translation>Min-p</translation>
    </message>
    <message>
      <location filename="../../playground/sampling/table.py" />
      <source>Cuts below {0:g} × the leader</source>
      <translation>Corta bajo {0:g} × el líder</translation>
    </message>
    <message>
      <location filename="../../playground/sampling/table.py" />
      <source>Keeps the tokens that are at least p times as likely as the leader.</source>
      <translation>Deja los tokens que tienen al menos p veces la probabilidad del líder.</translation>
    </message>
    <message>
      <location filename="../../playground/sampling/table.py" />
      <source>Use it to keep a high temperature from turning into nonsense.</source>
      <translation>Úsalo para que una temperatura alta no produzca disparates.</translation>
    </message>
    <message>
      <location filename="../../playground/sampling/table.py" />
      <source>all are near the leader</source>
      <translation>todos rondan al líder</translation>
    </message>
    <message>
      <location filename="../../playground/sampling/table.py" />
      <source>Penalties</source>
      <translation>Penalización</translation>
    </message>
    <message>
      <location filename="../../playground/sampling/table.py" />
      <source>Lowers tokens among the last {3:,}</source>
      <translation>Baja los tokens de los últimos {3:,}</translation>
    </message>
    <message>
      <location filename="../../playground/sampling/table.py" />
      <source>Lowers the tokens seen within the window: by a factor (repeat), for each time seen (frequency), or once (presence).</source>
      <translation>Baja los tokens vistos dentro de la ventana: por un factor (repetición), por cada aparición (frecuencia) o una sola vez (presencia).</translation>
    </message>
    <message>
      <location filename="../../playground/sampling/table.py" />
      <source>Use it when the text keeps coming back to the same words.</source>
      <translation>Úsala cuando el texto vuelve una y otra vez a las mismas palabras.</translation>
    </message>
    <message>
      <location filename="../../playground/sampling/table.py" />
      <source>none is in the window</source>
      <translation>ninguno en la ventana</translation>
    </message>
    <message>
      <location filename="../../playground/sampling/table.py" />
      <source>Repeat</source>
      <translation>Repetición</translation>
    </message>
    <message>
      <location filename="../../playground/sampling/table.py" />
      <source>Frequency</source>
      <translation>Frecuencia</translation>
    </message>
    <message>
      <location filename="../../playground/sampling/table.py" />
      <source>Presence</source>
      <translation>Presencia</translation>
    </message>
    <message>
      <location filename="../../playground/sampling/table.py" />
      <source>Window</source>
      <translation>Ventana</translation>
    </message>
    <message>
      <location filename="../../playground/sampling/table.py" />
      <source>Typical-p</source>
      <translation>Typical-p</translation>
    </message>
    <message>
      <location filename="../../playground/sampling/table.py" />
      <source>Keeps the most typical, up to {0:g}</source>
      <translation>Deja los más típicos, hasta {0:g}</translation>
    </message>
    <message>
      <location filename="../../playground/sampling/table.py" />
      <source>Keeps the tokens whose surprise is nearest the average, up to a total of p. It may cut the leader.</source>
      <translation>Deja los tokens cuya sorpresa está más cerca de la media, hasta sumar p. Puede cortar al líder.</translation>
    </message>
    <message>
      <location filename="../../playground/sampling/table.py" />
      <source>Use it for text that is neither obvious nor wild.</source>
      <translation>Úsalo para un texto que no sea ni obvio ni disparatado.</translation>
    </message>
    <message>
      <location filename="../../playground/sampling/table.py" />
      <source>Top-n-sigma</source>
      <translation>Top-n-sigma</translation>
    </message>
    <message>
      <location filename="../../playground/sampling/table.py" />
      <source>Keeps those within {0:g} σ of the top</source>
      <translation>Deja hasta {0:g} σ bajo el líder</translation>
    </message>
    <message>
      <location filename="../../playground/sampling/table.py" />
      <source>Keeps the tokens whose logit is within n standard deviations of the highest.</source>
      <translation>Deja los tokens cuyo logit está a n desviaciones estándar o menos del más alto.</translation>
    </message>
    <message>
      <location filename="../../playground/sampling/table.py" />
      <source>Use it for a cut that temperature does not move.</source>
      <translation>Úsalo para un corte que no cambie con la temperatura.</translation>
    </message>
    <message>
      <location filename="../../playground/sampling/table.py" />
      <source>n</source>
      <translation>n</translation>
    </message>
    <message>
      <location filename="../../playground/sampling/table.py" />
      <source>XTC</source>
      <translation>XTC</translation>
    </message>
    <message>
      <location filename="../../playground/sampling/table.py" />
      <source>Sometimes cuts the leaders</source>
      <translation>A veces corta a los líderes</translation>
    </message>
    <message>
      <location filename="../../playground/sampling/table.py" />
      <source>By chance, cuts every token above the threshold except the least likely of them.</source>
      <translation>Al azar, corta todos los tokens que superan el umbral, salvo el menos probable de ellos.</translation>
    </message>
    <message>
      <location filename="../../playground/sampling/table.py" />
      <source>Use it to break clichés in stories. It harms facts.</source>
      <translation>Úsalo para evitar clichés en relatos. Perjudica la exactitud.</translation>
    </message>
    <message>
      <location filename="../../playground/sampling/table.py" />
      <source>its chance did not come</source>
      <translation>esta vez no le tocó</translation>
    </message>
    <message>
      <location filename="../../playground/sampling/table.py" />
      <source>Threshold</source>
      <translation>Umbral</translation>
    </message>
    <message>
      <location filename="../../playground/sampling/table.py" />
      <source>DRY</source>
      <translation>DRY</translation>
    </message>
    <message>
      <location filename="../../playground/sampling/table.py" />
      <source>Lowers what would repeat a phrase</source>
      <translation>Baja lo que repetiría una frase</translation>
    </message>
    <message>
      <location filename="../../playground/sampling/table.py" />
      <source>Lowers a token that would lengthen a phrase already written, more for a longer phrase.</source>
      <translation>Baja el token que alargaría una frase ya escrita, más cuanto más larga sea.</translation>
    </message>
    <message>
      <location filename="../../playground/sampling/table.py" />
      <source>Use it to break loops without punishing common words.</source>
      <translation>Úsalo para romper bucles sin castigar las palabras comunes.</translation>
    </message>
    <message>
      <location filename="../../playground/sampling/table.py" />
      <source>no phrase is repeating</source>
      <translation>ninguna frase se repite</translation>
    </message>
    <message>
      <location filename="../../playground/sampling/table.py" />
      <source>Strength</source>
      <translation>Fuerza</translation>
    </message>
    <message>
      <location filename="../../playground/sampling/table.py" />
      <source>Base</source>
      <translation>Base</translation>
    </message>
    <message>
      <location filename="../../playground/sampling/table.py" />
      <source>Free length</source>
      <translation>Longitud libre</translation>
    </message>
    <message>
      <location filename="../../playground/sampling/table.py" />
      <source>Dynamic temp.</source>
      <translation>Temp. dinámica</translation>
    </message>
    <message>
      <location filename="../../playground/sampling/table.py" />
      <source>Hotter where the model is unsure</source>
      <translation>Más alta donde el modelo duda</translation>
    </message>
    <message>
      <location filename="../../playground/sampling/table.py" />
      <source>Sets the temperature within a range around the middle: higher when the model is unsure.</source>
      <translation>Ajusta la temperatura dentro de un margen en torno al centro: más alta cuando el modelo duda.</translation>
    </message>
    <message>
      <location filename="../../playground/sampling/table.py" />
      <source>Use it to stay exact where one token is right and loosen up elsewhere.</source>
      <translation>Úsala para mantener la exactitud donde solo un token es correcto y dar libertad en el resto.</translation>
    </message>
    <message>
      <location filename="../../playground/sampling/table.py" />
      <source>Middle</source>
      <translation>Centro</translation>
    </message>
    <message>
      <location filename="../../playground/sampling/table.py" />
      <source>Range</source>
      <translation>Margen</translation>
    </message>
    <message>
      <location filename="../../playground/sampling/table.py" />
      <source>Exponent</source>
      <translation>Exponente</translation>
    </message>
    <message>
      <location filename="../../playground/sampling/table.py" />
      <source>Logit bias</source>
      <translation>Sesgo de logit</translation>
    </message>
    <message>
      <location filename="../../playground/sampling/table.py" />
      <source>Favours or bans the tokens named</source>
      <translation>Favorece o veta ciertos tokens</translation>
    </message>
    <message>
      <location filename="../../playground/sampling/table.py" />
      <source>Adds a number to the logit of each token that you name. −100 bans it.</source>
      <translation>Suma un número al logit de cada token que indiques. −100 lo veta.</translation>
    </message>
    <message>
      <location filename="../../playground/sampling/table.py" />
      <source>Use it to favour or forbid a word. Mind the space in front of it.</source>
      <translation>Úsalo para favorecer o prohibir una palabra. Ojo con el espacio que lleva delante.</translation>
    </message>
    <message>
      <location filename="../../playground/sampling/table.py" />
      <source>none of them came in</source>
      <translation>no entró ninguno de ellos</translation>
    </message>
    <message>
      <location filename="../../playground/sampling/table.py" />
      <source>Model's bans</source>
      <translation>Vetos del modelo</translation>
    </message>
    <message>
      <location filename="../../playground/sampling/table.py" />
      <source>Cuts what the model's file bans</source>
      <translation>Descarta lo que veta el modelo</translation>
    </message>
    <message>
      <location filename="../../playground/sampling/table.py" />
      <source>Cuts the tokens that the model's file lists as never to be picked, such as the markers of images. Most models list none.</source>
      <translation>Descarta los tokens que, según el archivo del modelo, nunca deben elegirse, como los marcadores de imágenes. Casi ningún modelo tiene esa lista.</translation>
    </message>
    <message>
      <location filename="../../playground/sampling/table.py" />
      <source>Use it to pick as llama.cpp's own programs do, which always cut them.</source>
      <translation>Úsalo para elegir como los programas de llama.cpp, que siempre los descartan.</translation>
    </message>
    <message>
      <location filename="../../playground/sampling/table.py" />
      <source>no banned token came in</source>
      <translation>no llegó ningún token vetado</translation>
    </message>
    <message>
      <location filename="../../playground/sampling/table.py" />
      <source>Grammar</source>
      <translation>Gramática</translation>
    </message>
    <message>
      <location filename="../../playground/sampling/table.py" />
      <source>Cuts what would break the grammar</source>
      <translation>Corta lo que viola la gramática</translation>
    </message>
    <message>
      <location filename="../../playground/sampling/table.py" />
      <source>Cuts every token that would break a GBNF grammar.</source>
      <translation>Corta todo token que incumpliría una gramática GBNF.</translation>
    </message>
    <message>
      <location filename="../../playground/sampling/table.py" />
      <source>Use it to force a format, such as JSON or a yes or no.</source>
      <translation>Úsala para forzar un formato, como JSON o un sí o no.</translation>
    </message>
    <message>
      <location filename="../../playground/sampling/table.py" />
      <source>all fit the grammar</source>
      <translation>todos la cumplen</translation>
    </message>
    <message>
      <location filename="../../playground/sampling/table.py" />
      <source>Random draw</source>
      <translation>Sorteo</translation>
    </message>
    <message>
      <location filename="../../playground/sampling/table.py" />
      <source>Picks a token by chance</source>
      <translation>Elige un token al azar</translation>
    </message>
    <message>
      <location filename="../../playground/sampling/table.py" />
      <source>Picks one of the tokens left, each as often as its probability says.</source>
      <translation>Elige uno de los tokens que quedan, cada uno con la frecuencia que indica su probabilidad.</translation>
    </message>
    <message>
      <location filename="../../playground/sampling/table.py" />
      <source>Use it for varied text. The seed makes a run repeatable.</source>
      <translation>Úsalo para un texto variado. La semilla permite repetir el resultado.</translation>
    </message>
    <message>
      <location filename="../../playground/sampling/table.py" />
      <source>Greedy</source>
      <translation>Voraz</translation>
    </message>
    <message>
      <location filename="../../playground/sampling/table.py" />
      <source>Picks the likeliest token</source>
      <translation>Elige el token más probable</translation>
    </message>
    <message>
      <location filename="../../playground/sampling/table.py" />
      <source>Picks the likeliest token left. It cuts nothing, so a later pick overrides it.</source>
      <translation>Elige el token más probable de los que quedan. No corta nada, así que una elección posterior lo anula.</translation>
    </message>
    <message>
      <location filename="../../playground/sampling/table.py" />
      <source>Use it for the same answer every time. It tends to loop.</source>
      <translation>Úsalo para obtener siempre la misma respuesta. Tiende a caer en bucles.</translation>
    </message>
    <message>
      <location filename="../../playground/sampling/table.py" />
      <source>Mirostat 1</source>
      <translation>Mirostat 1</translation>
    </message>
    <message>
      <location filename="../../playground/sampling/table.py" />
      <source>Picks, aiming at {0:g} bits</source>
      <translation>Elige apuntando a {0:g} bits</translation>
    </message>
    <message>
      <location filename="../../playground/sampling/table.py" />
      <source>Draws from the top k, and steers k so that the surprise stays near a target.</source>
      <translation>Sortea entre los k más probables y ajusta k para que la sorpresa se mantenga cerca de una meta.</translation>
    </message>
    <message>
      <location filename="../../playground/sampling/table.py" />
      <source>Use it in place of the cutting stages, for long text of even quality.</source>
      <translation>Úsalo en lugar de las etapas de corte, para textos largos de calidad uniforme.</translation>
    </message>
    <message>
      <location filename="../../playground/sampling/table.py" />
      <source>Target bits</source>
      <translation>Meta en bits</translation>
    </message>
    <message>
      <location filename="../../playground/sampling/table.py" />
      <source>Learning rate</source>
      <translation>Aprendizaje</translation>
    </message>
    <message>
      <location filename="../../playground/sampling/table.py" />
      <source>Mirostat 2</source>
      <translation>Mirostat 2</translation>
    </message>
    <message>
      <location filename="../../playground/sampling/table.py" />
      <source>Cuts the tokens above a surprise limit, draws, and steers the limit toward a target.</source>
      <translation>Corta los tokens que superan un límite de sorpresa, sortea y ajusta el límite hacia una meta.</translation>
    </message>
    <message>
      <location filename="../../playground/sampling/table.py" />
      <source>Adaptive-p</source>
      <translation>Adaptive-p</translation>
    </message>
    <message>
      <location filename="../../playground/sampling/table.py" />
      <source>Picks, aiming at a chance of {0:g}</source>
      <translation>Elige apuntando a una prob. de {0:g}</translation>
    </message>
    <message>
      <location filename="../../playground/sampling/table.py" />
      <source>Draws with a preference for tokens whose probability is near a target, on average.</source>
      <translation>Sortea con preferencia por los tokens cuya probabilidad está, en promedio, cerca de una meta.</translation>
    </message>
    <message>
      <location filename="../../playground/sampling/table.py" />
      <source>Use it after a mild min-p, to steer away from the obvious choice.</source>
      <translation>Úsalo tras un min-p suave, para alejarte de la opción obvia.</translation>
    </message>
    <message>
      <location filename="../../playground/sampling/table.py" />
      <source>Target</source>
      <translation>Meta</translation>
    </message>
    <message>
      <location filename="../../playground/sampling/table.py" />
      <source>Decay</source>
      <translation>Decaimiento</translation>
    </message>
    <message>
      <location filename="../../playground/sampling/presets.py" />
      <source>llama.cpp's default</source>
      <translation>Por defecto en llama.cpp</translation>
    </message>
    <message>
      <location filename="../../playground/sampling/presets.py" />
      <source>Exact</source>
      <translation>Exacta</translation>
    </message>
    <message>
      <location filename="../../playground/sampling/presets.py" />
      <source>Creative</source>
      <translation>Creativa</translation>
    </message>
    <message>
      <location filename="../../playground/sampling/presets.py" />
      <source>No repetition</source>
      <translation>Sin repeticiones</translation>
    </message>
    <message>
      <location filename="../../playground/models/prompt.py" />
      <source>system</source>
      <translation>sistema</translation>
    </message>
    <message>
      <location filename="../../playground/models/prompt.py" />
      <source>user</source>
      <translation>usuario</translation>
    </message>
    <message>
      <location filename="../../playground/models/prompt.py" />
      <source>assistant</source>
      <translation>asistente</translation>
    </message>
    <message>
      <location filename="../../resources/catalogue.toml" />
      <source>The starter: quick on any laptop. Completes text and chats in English.</source>
      <translation>El modelo inicial: rápido en cualquier portátil. Completa texto y chatea en inglés.</translation>
    </message>
    <message>
      <location filename="../../resources/catalogue.toml" />
      <source>The 2019 classic. Completes English text; does not chat.</source>
      <translation>El clásico de 2019. Completa texto en inglés; no chatea.</translation>
    </message>
    <message>
      <location filename="../../resources/catalogue.toml" />
      <source>The starter's larger sibling: better English answers, at under half the speed.</source>
      <translation>El hermano mayor del inicial: responde mejor en inglés, a menos de la mitad de velocidad.</translation>
    </message>
    <message>
      <location filename="../../resources/catalogue.toml" />
      <source>The largest of the family: knows far more. Slow without a GPU.</source>
      <translation>El mayor de la familia: sabe mucho más. Lento sin GPU.</translation>
    </message>
    <message>
      <location filename="../../resources/catalogue.toml" />
      <source>Chats in Spanish and many other languages, and can think aloud first.</source>
      <translation>Chatea en español y muchos otros idiomas, y puede pensar antes en voz alta.</translation>
    </message>
    <message>
      <location filename="../../resources/catalogue.toml" />
      <source>Chats in Spanish and many other languages, with direct answers.</source>
      <translation>Chatea en español y muchos otros idiomas, con respuestas directas.</translation>
    </message>
    <message>
      <location filename="../../resources/samples/kinds.toml" />
      <source>Code</source>
      <translation>Código</translation>
    </message>
    <message>
      <location filename="../../resources/samples/kinds.toml" />
      <source>Numbers</source>
      <translation>Números</translation>
    </message>
    <message>
      <location filename="../../resources/samples/kinds.toml" />
      <source>Emoji</source>
      <translation>Emojis</translation>
    </message>
    <message>
      <location filename="../../resources/samples/kinds.toml" />
      <source>Scripts</source>
      <translation>Alfabetos</translation>
    </message>
    <message>
      <location filename="../../resources/samples/kinds.toml" />
      <source>Markers</source>
      <translation>Marcadores</translation>
    </message>
    <message>
      <location filename="../../resources/samples/languages.toml" />
      <source>English</source>
      <translation>Inglés</translation>
    </message>
    <message>
      <location filename="../../resources/samples/languages.toml" />
      <source>Spanish</source>
      <translation>Español</translation>
    </message>
    <message>
      <location filename="../../resources/samples/languages.toml" />
      <source>Portuguese</source>
      <translation>Portugués</translation>
    </message>
    <message>
      <location filename="../../resources/samples/languages.toml" />
      <source>German</source>
      <translation>Alemán</translation>
    </message>
    <message>
      <location filename="../../resources/samples/languages.toml" />
      <source>Russian</source>
      <translation>Ruso</translation>
    </message>
    <message>
      <location filename="../../resources/samples/languages.toml" />
      <source>Arabic</source>
      <translation>Árabe</translation>
    </message>
    <message>
      <location filename="../../resources/samples/languages.toml" />
      <source>Hindi</source>
      <translation>Hindi</translation>
    </message>
    <message>
      <location filename="../../resources/samples/languages.toml" />
      <source>Chinese</source>
      <translation>Chino</translation>
    </message>
    <message>
      <location filename="../../resources/samples/languages.toml" />
      <source>Japanese</source>
      <translation>Japonés</translation>
    </message>
    <message>
      <location filename="../../resources/samples/declaration/Basque.txt" />
      <source>Basque</source>
      <translation>Euskera</translation>
    </message>
    <message>
      <location filename="../../resources/samples/declaration/Bengali.txt" />
      <source>Bengali</source>
      <translation>Bengalí</translation>
    </message>
    <message>
      <location filename="../../resources/samples/declaration/Catalan.txt" />
      <source>Catalan</source>
      <translation>Catalán</translation>
    </message>
    <message>
      <location filename="../../resources/samples/declaration/Dutch.txt" />
      <source>Dutch</source>
      <translation>Neerlandés</translation>
    </message>
    <message>
      <location filename="../../resources/samples/declaration/French.txt" />
      <source>French</source>
      <translation>Francés</translation>
    </message>
    <message>
      <location filename="../../resources/samples/declaration/Galician.txt" />
      <source>Galician</source>
      <translation>Gallego</translation>
    </message>
    <message>
      <location filename="../../resources/samples/declaration/Greek.txt" />
      <source>Greek</source>
      <translation>Griego</translation>
    </message>
    <message>
      <location filename="../../resources/samples/declaration/Hebrew.txt" />
      <source>Hebrew</source>
      <translation>Hebreo</translation>
    </message>
    <message>
      <location filename="../../resources/samples/declaration/Indonesian.txt" />
      <source>Indonesian</source>
      <translation>Indonesio</translation>
    </message>
    <message>
      <location filename="../../resources/samples/declaration/Italian.txt" />
      <source>Italian</source>
      <translation>Italiano</translation>
    </message>
    <message>
      <location filename="../../resources/samples/declaration/Korean.txt" />
      <source>Korean</source>
      <translation>Coreano</translation>
    </message>
    <message>
      <location filename="../../resources/samples/declaration/Persian.txt" />
      <source>Persian</source>
      <translation>Persa</translation>
    </message>
    <message>
      <location filename="../../resources/samples/declaration/Polish.txt" />
      <source>Polish</source>
      <translation>Polaco</translation>
    </message>
    <message>
      <location filename="../../resources/samples/declaration/Swahili.txt" />
      <source>Swahili</source>
      <translation>Suajili</translation>
    </message>
    <message>
      <location filename="../../resources/samples/declaration/Tamil.txt" />
      <source>Tamil</source>
      <translation>Tamil</translation>
    </message>
    <message>
      <location filename="../../resources/samples/declaration/Thai.txt" />
      <source>Thai</source>
      <translation>Tailandés</translation>
    </message>
    <message>
      <location filename="../../resources/samples/declaration/Turkish.txt" />
      <source>Turkish</source>
      <translation>Turco</translation>
    </message>
    <message>
      <location filename="../../resources/samples/declaration/Ukrainian.txt" />
      <source>Ukrainian</source>
      <translation>Ucraniano</translation>
    </message>
    <message>
      <location filename="../../resources/samples/declaration/Vietnamese.txt" />
      <source>Vietnamese</source>
      <translation>Vietnamita</translation>
    </message>
  </context>
</TS>
